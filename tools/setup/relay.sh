# shellcheck shell=bash
# ntfy, the relay for live play. Only ./run relay, the browser tests and a benchmark need it.

conda_relay="ntfy=2.21.0"

# Without conda-forge, it is the system's ntfy or none.
need_relay() {
  if uses_conda; then step relay "$conda_relay" conda_create relay "$conda_relay"; fi
}

# Keeps what is built for tests or benchmarks away from the public relay, and so from what is uploaded.
use_local_relay() { export CHANCE_RELAY=http://127.0.0.1:2586 CHANCE_OUTPUT=build/test; }
