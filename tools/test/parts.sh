# shellcheck shell=bash
# The parts of ./run test. Each has a line here and a function test_<name>, and builds what it needs.

list_parts() {
  cat <<END
unit      the unit tests, under AddressSanitizer and UndefinedBehaviorSanitizer
heavy     the unit tests that need an optimised build
wasm      the unit tests up to src/app and the solvers, as wasm under Node, and that wasm and native agree
cli       the real program, in a terminal
fuzz      a short, seeded run of each fuzzer
browser   the page in Chromium, and its download size
display   Firefox, WebKit and the native window, under Xvfb
project   ./run itself, its upstream path and the packages
lint      clang-format, clang-tidy, the arrows between folders, the translations, Prettier, ESLint, tsc, shellcheck and actionlint
END
}

cores=$(getconf _NPROCESSORS_ONLN)
use_local_relay

# run_ctest PRESET LABELS
run_ctest() {
  ctest --test-dir "build/$1" -L "$2" -j "$cores" --verbose --no-tests=error |
    grep -vE '^[0-9]+: (Test (command|timeout)|Working|=+$|.doctest. (assert|Status)|#[0-9]|INFO|.NEW_)' |
    grep -vE '^(test [0-9]+$| *Start|Updat|Constr|Done|Added|Check|$)'
}

node_tests() { node --test --test-reporter=spec --test-concurrency="$cores" "$@"; }

check_format() {
  cpp_files | xargs -0 clang-format --dry-run --Werror
}
check_prettier() {
  web_files | xargs -0 prettier --log-level warn --check
}
check_tidy() {
  build lint build.ninja && build web-lint build.ninja &&
    sources '*.cpp' | xargs -0 nice -n 19 node tools/lint/tidy.mjs "$CHANCE_TOOLS/tidy-cache"
}
check_types() {
  tsc -p web && tsc -p web/tsconfig.workers.json && tsc -p tools
}
check_shell() {
  sources '*.sh' | xargs -0 shellcheck --external-sources run .ci/run
}

# clang-tidy remembers its passes, so it can work ahead whenever another part leaves a core idle.
start_lint() {
  need_linters
  check_tidy >/dev/null 2>&1 &
}

test_lint() {
  check_status clang-format check_format
  check_status "Arrows between folders" node tools/lint/layers.mjs
  check_status "Text outside messages" node tools/lint/bare-text.mjs
  check_status Translations node tools/lint/translations.mjs
  check_status Prettier check_prettier
  check_status ESLint eslint --config tools/eslint.config.mjs --max-warnings 0 src tests tools web
  check_status tsc check_types
  check_status shellcheck check_shell
  check_status actionlint actionlint .github/workflows/*.yml
  wait
  check_status clang-tidy check_tidy
}

check_unit() { build sanitize unit && run_ctest sanitize unit; }

test_unit() { check "Unit tests" check_unit; }

check_heavy() { build native heavy && run_ctest native heavy; }

test_heavy() { check "Heavy tests" check_heavy; }

# The page's modules are built here too, since one link alone would leave a core idle.
check_wasm() { build web modules unit heavy signature && run_ctest web 'unit|heavy'; }

check_agreement() {
  build native signature && build/native/tests/signature >build/signature-native.txt &&
    node build/web/tests/signature.cjs >build/signature-wasm.txt &&
    [ -s build/signature-wasm.txt ] && diff build/signature-native.txt build/signature-wasm.txt
}

test_wasm() {
  check "Tests as wasm" check_wasm
  check_status "Wasm agrees with native" check_agreement
}

check_cli() { build native chance && node_tests tests/cli/*.test.mjs; }

test_cli() { check "Command line" check_cli; }

check_fuzzers() { build sanitize fuzz && run_ctest sanitize fuzz; }

test_fuzz() {
  if uses_conda; then
    check Fuzzers check_fuzzers
  else
    say "Skipped: the fuzzers need the Clang that comes from conda-forge"
  fi
}

# Some tests compare the page with the native program. Many wait, so there is a spare worker.
check_browser() {
  build_site && build native chance && playwright test --config tests/browser --workers $((cores + 1))
}

test_browser() {
  if is_skipped chromium; then return; fi
  need_relay
  check Chromium check_browser
}

# One at a time, as they share the X server's keyboard and pointer.
check_display() {
  build_site && build native chance &&
    xvfb-run --auto-servernum --server-args="-screen 0 1400x1000x24" \
      node --test --test-reporter=spec --test-concurrency=1 tests/display/*.test.mjs
}

test_display() {
  if [ "$(uname)" != Linux ]; then
    say "Skipped: Xvfb and WebKitGTK are for Linux"
    return
  fi
  is_skipped xvfb || check "Firefox, WebKit and the native window" check_display
}

check_project() { ./run package && node_tests tests/project/*.test.mjs; }

test_project() {
  need_linters
  check "Set-up and packages" check_project
}
