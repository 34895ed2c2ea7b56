# shellcheck shell=bash
# ./run format: rewrites the sources as `./run test lint` wants them.
. tools/common.sh

need_system "web lint"
need_web_tools all
need_linters
node tools/site/enums.mjs
cpp_files | xargs -0 clang-format -i
web_files | xargs -0 prettier --log-level warn --write
