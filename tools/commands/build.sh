# shellcheck shell=bash
# ./run build: the site and the optimised native program.
. tools/common.sh

need_system "web native"
need_web_tools play
need_native_tools
build_site
build native chance
say "Built $CHANCE_OUTPUT/site/ and build/native/chance"
