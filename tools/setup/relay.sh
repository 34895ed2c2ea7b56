# shellcheck shell=bash
# The relay for live play, which only ./run relay, the browser tests and a benchmark need.

conda_relay="ntfy=2.21.0"

# Whether ntfy is on the path or can be installed. It comes from conda-forge where that is in use.
need_relay() {
  if uses_conda; then step relay "$conda_relay" conda_create relay "$conda_relay"; fi
  have ntfy
}
