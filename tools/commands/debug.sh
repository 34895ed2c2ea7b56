# shellcheck shell=bash
# ./run debug: serves an unoptimised page, and builds it again whenever Enter is pressed.
. tools/common.sh

build_debug_site() {
  build web-debug modules && node tools/site/build.mjs build/web-debug build/web-debug/site --debug
}

need_system web
need_web_tools play
build_debug_site
node tools/site/serve.mjs build/web-debug/site &
trap 'kill $!' EXIT
while say "After an edit, press Enter here and reload the page" && read -r _; do
  start=$SECONDS
  if build_debug_site; then say "Built in $((SECONDS - start)) s"; fi
done
