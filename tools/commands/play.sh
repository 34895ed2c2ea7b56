# shellcheck shell=bash
# ./run: builds the page and serves it.
. tools/common.sh

need_web_tools play
build_site
exec node tools/site/serve.mjs build/site
