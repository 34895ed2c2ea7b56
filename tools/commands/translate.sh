# shellcheck shell=bash
# ./run translate: brings the catalogues up to date with the sources, or starts one.
. tools/common.sh

need_system web
need_compilers
need_gettext
exec node tools/languages/translate.mjs "$@"
