# shellcheck shell=bash
# ./run relay: starts a relay for live play on this machine.
. tools/common.sh

need_system web
need_compilers
need_relay
have ntfy || fail "Without conda-forge, install ntfy yourself: https://docs.ntfy.sh/install/"
exec node tools/site/serve-relay.mjs
