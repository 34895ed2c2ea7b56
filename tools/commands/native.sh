# shellcheck shell=bash
# ./run native: a debug build, in a window or with the given arguments.
. tools/common.sh

need_system "web native"
need_native_tools
build debug chance >&2
exec build/debug/chance "$@"
