# shellcheck shell=bash
# Set-up steps that can be interrupted and repeated, and that need no network once they are done.

say() { printf '==> %s\n' "$*" >&2; }

fail() {
  printf '%s\n' "$@" >&2
  exit 1
}

have() { command -v "$1" >/dev/null; }

# Runs a program, and shows its output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1) || { printf '%s\n' "$output" >&2; return 1; }
}

# together "COMMAND"...: runs them side by side. As a pipeline, they all stop on Ctrl+C.
together() {
  if [ $# != 0 ]; then $1 </dev/null >&2 | together "${@:2}"; fi
}

# step NAME PINS COMMAND...
# Runs the command, which must fill the folder $CHANCE_TOOLS/NAME from nothing, unless it has already
# run to its end with these pins. Tools hold their own paths, so moving them also repeats it.
step() {
  local name=$1 key="$2 in $CHANCE_TOOLS" stamp=$CHANCE_TOOLS/done/$1
  if [ -e "$CHANCE_TOOLS/$name" ] && [ "$(cat "$stamp" 2>/dev/null)" = "$key" ]; then return; fi
  say "Installing $name"
  rm -rf "$stamp" "${CHANCE_TOOLS:?}/$name"
  mkdir -p "$(dirname "$stamp")" "$(dirname "$CHANCE_TOOLS/$name")"
  "${@:3}"
  echo "$key" >"$stamp"
}

# The client for conda-forge, if there is one and the packages exist for this machine.
conda_client() {
  [ "${CHANCE_UPSTREAM:-}" != 1 ] && [ "$(uname -sm)" = "Linux x86_64" ] &&
    { command -v micromamba || command -v mamba || command -v conda; }
}

# conda_create NAME PACKAGE...
conda_create() {
  quietly "$(conda_client)" create --yes --prefix "$CHANCE_TOOLS/$1" \
    --override-channels --channel conda-forge "${@:2}"
}

# fetch_revision REPOSITORY REVISION FOLDER, without the history.
fetch_revision() {
  quietly git init "$3"
  quietly git -C "$3" fetch --depth 1 "$1" "$2"
  quietly git -C "$3" checkout FETCH_HEAD
}
