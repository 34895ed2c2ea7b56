# shellcheck shell=bash
# What every command of ./run starts with. Like them, it keeps to what macOS's bash 3.2 can do.
set -euo pipefail

. tools/env.sh
. tools/setup/steps.sh
. tools/setup/compilers.sh
. tools/setup/languages.sh
. tools/setup/libraries.sh
. tools/setup/linters.sh
. tools/setup/relay.sh
. tools/setup/system.sh

# The folder that holds site/ and dist/.
export CHANCE_OUTPUT=${CHANCE_OUTPUT:-build}

# Configures a preset, unless it is already configured with today's tools and settings.
configure() {
  local folder=build/$1 key
  key=$({ cat CMakePresets.json "$CHANCE_TOOLS/done/compilers"; echo "$PWD"; } | cksum)
  if [ "$(cat "$folder/configured" 2>/dev/null)" = "$key" ]; then return; fi
  rm -rf "$folder"
  say "Configuring $1"
  quietly cmake --preset "$1" && echo "$key" >"$folder/configured"
}

# Turns Ninja's line for each file into a percentage. Warnings and errors pass through.
show_progress() {
  local line percent shown=0
  while IFS= read -r line; do
    case $line in
      "progress "*)
        percent=${line%%\%*} percent=${percent##* }
        if [ -t 2 ]; then
          printf '    %s: %s%%\033[K\r' "$1" "$percent"
        elif [ $((percent / 20)) -gt "$shown" ] && [[ $line != *"Re-checking globbed"* ]]; then
          shown=$((percent / 20))
          printf '    %s: %s%%\n' "$1" "$percent"
        fi
        ;;
      "ninja: no work"* | cache:INFO* | "cache:WARNING: Accessing"* | system_libs:INFO*) ;;
      *) printf '%s\n' "$line" ;;
    esac
  done >&2
  [ ! -t 2 ] || printf '\033[K' >&2
}

# build PRESET TARGET...
build() {
  configure "$1" &&
    NINJA_STATUS='progress %p ' cmake --build --preset "$1" --target "${@:2}" 2>&1 |
    show_progress "Compiling $1"
}

build_site() {
  build web modules && node tools/site/build.mjs build/web "$CHANCE_OUTPUT/site"
}

# The project's own files that match the patterns, each ended by a NUL. Git need not be there.
sources() {
  local pattern
  for pattern in "$@"; do find src tests tools web -type f -name "$pattern" -print0; done
}

cpp_files() { sources '*.cpp' '*.hpp' '*.c' '*.h'; }
web_files() { sources '*.ts' '*.js' '*.mjs' '*.css' '*.html'; }
