# shellcheck shell=bash
# ./run bench: runs each benchmark in tests/bench, or those named. A .cpp file is a native program;
# a .mjs file is a script, which may drive the built page or run a program's wasm build.
. tools/common.sh

benchmarks=$(find tests/bench -maxdepth 1 -name '*.cpp' -o -maxdepth 1 -name '*.mjs' | sort)
for name in "$@"; do
  grep -q "/$name\.[a-z]*$" <<<"$benchmarks" || fail "There is no benchmark \"$name\". There are:" \
    "$(sed 's|.*/||; s|\..*||' <<<"$benchmarks" | uniq)"
done

need_system "web native chromium"
need_web_tools all
need_native_tools
need_relay
use_local_relay
{ build_site && build web bench && build native chance bench; } >&2

for file in $benchmarks; do
  name=$(basename "${file%.*}")
  [ $# = 0 ] || [[ " $* " == *" $name "* ]] || continue
  printf '\n## %s\n' "${file##*/}"
  case $file in
    *.cpp) "build/native/tests/bench/$name" ;;
    *.mjs) node "$file" ;;
  esac
done
