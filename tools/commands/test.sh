# shellcheck shell=bash
# ./run test: runs the parts in tools/test/parts.sh. One failure does not stop the others.
. tools/common.sh
. tools/test/parts.sh

passed=0
failed=0
failures=""

# check NAME COMMAND...: runs it, and adds the tests that its runner reports to the totals.
check() {
  local name=$1 status=0 start=$SECONDS good bad
  say "$name"
  "${@:2}" 2>&1 | tee build/check.log || status=$?
  read -r good bad < <(awk -v status="$status" -f tools/test/tally.awk build/check.log)
  passed=$((passed + good))
  failed=$((failed + bad))
  [ "$bad" = 0 ] || failures="$failures$name failed"$'\n'
  say "$name took $((SECONDS - start)) s"
}

# check_status NAME COMMAND...: for a command that is one test in itself, such as a linter.
check_status() { check "$1" as_one_test "${@:2}"; }
as_one_test() { "$@" && echo "  1 passed"; }

names=$(list_parts | words_in_column 1)
if [ "${1:-}" = --list ]; then
  list_parts
  exit
fi
for part in "$@"; do
  [[ "$names " == *" $part "* ]] || fail "There is no part \"$part\". There are:" "$(list_parts)"
done

parts=${*:-$names}
[ $# != 0 ] || [ -d build/sanitize ] || say "A first run takes about 30 minutes on two cores"
required="web native" optional=""
for part in $parts; do
  case $part in
    lint) required="$required lint" ;;
    project) required="$required lint" optional="$optional chromium" ;;
    browser) optional="$optional chromium" ;;
    display) [ "$(uname)" != Linux ] || optional="$optional chromium firefox webkit xvfb" ;;
  esac
done

need_tools() {
  need_web_tools all
  need_native_tools
}

# Root's browsers are installed alongside the other tools. Anyone else is told first what is missing.
if can_install; then
  need_system "$required"
  together "install_system $optional" need_tools
  . tools/env.sh
fi
need_system "$required" "$optional"
need_tools

is_wanted() { [[ " $parts " == *" $1 "* ]]; }

mkdir -p build
if is_wanted lint; then start_lint; fi
for part in $names; do
  if is_wanted "$part"; then "test_$part"; fi
done

[ -z "$CHANCE_SKIP" ] || printf '\nSkipped, as not installed:%s\n' "$CHANCE_SKIP"
printf '\n%s%s passed, %s failed\n' "$failures" "$passed" "$failed"
[ "$failed" = 0 ] && [ "$passed" != 0 ]
