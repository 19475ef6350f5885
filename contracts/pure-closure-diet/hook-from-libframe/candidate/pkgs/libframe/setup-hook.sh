# shellcheck shell=bash
# Assertions and debug information name a dependency's headers without its store hash.
forgetHeaders() {
  if [[ -d $1/include ]]; then
    export NIX_CFLAGS_COMPILE+=" -ffile-prefix-map=$1=${1#"$NIX_STORE"/*-}"
  fi
}
hostEnvHooks+=(forgetHeaders)
