# shellcheck shell=bash
# What every command of ./run starts with. Like them, it keeps to what macOS's bash 3.2 can do.
set -euo pipefail

. tools/env.sh
. tools/setup/steps.sh
. tools/setup/compilers.sh
. tools/setup/libraries.sh
. tools/setup/checkers.sh

# Configures a preset, unless it is already configured with today's tools and settings.
configure() {
  local folder=build/$1 key
  key=$({ cat CMakePresets.json "$CHANCE_TOOLS/done/compilers"; echo "$PWD"; } | cksum)
  if [ "$(cat "$folder/configured" 2>/dev/null)" = "$key" ]; then return; fi
  rm -rf "$folder"
  say "Configuring $1"
  quietly cmake --preset "$1" && echo "$key" >"$folder/configured"
}

# build PRESET TARGET...
build() {
  configure "$1" && cmake --build --preset "$1" --target "${@:2}"
}

build_site() {
  build web modules && node tools/site/build.mjs build/web build/site
}

# The project's own files that match the patterns, each ended by a NUL. Git need not be there.
sources() {
  local pattern
  for pattern in "$@"; do find src tests tools web -type f -name "$pattern" -print0; done
}

cpp_files() { sources '*.cpp' '*.hpp' '*.c' '*.h'; }
web_files() { sources '*.ts' '*.js' '*.mjs' '*.css' '*.html'; }
