# shellcheck shell=bash
# ./run: builds the page and serves it.
. tools/common.sh

[ -d build/web ] || say "A first run takes under 3 minutes on two cores; later ones, seconds"
need_system web
say "Step 1 of 3: the tools"
need_web_tools play
say "Step 2 of 3: the page"
build_site
say "Step 3 of 3: the server"
exec node tools/site/serve.mjs "$CHANCE_OUTPUT/site"
