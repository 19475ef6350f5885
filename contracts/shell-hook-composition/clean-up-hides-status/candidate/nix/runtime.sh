# shellcheck shell=bash
# What every activation script needs. Hooks themselves are sourced outside any function, so that
# what they declare is global.

_harbour_find_root() {
  _harbour_root=$PWD
  until [[ -f $_harbour_root/.harbour ]]; do
    if [[ -z $_harbour_root ]]; then
      echo "harbour: $PWD is not in a checkout" >&2
      return 1
    fi
    _harbour_root=${_harbour_root%/*}
  done
  _harbour_root=${_harbour_root:-/}
}

_harbour_before_hook() {
  _harbour_directory=$PWD
  _harbour_shopt=$(shopt -p)
  _harbour_set=$SHELLOPTS
  _harbour_exit_trap=$(trap -p EXIT)
  trap - EXIT
  cd -- "$_harbour_root" || return
}

_harbour_after_hook() {
  local option cleanup previous
  builtin cd -- "$_harbour_directory" || :

  eval "$_harbour_shopt"
  # A command substitution has errexit off, so only the names are taken from it.
  while read -r option; do
    if [[ :$_harbour_set: == *":$option:"* ]]; then set -o "$option"; else set +o "$option"; fi
  done < <(compgen -A setopt)

  eval "set -- $(trap -p EXIT)"
  cleanup=${3-}
  eval "set -- $_harbour_exit_trap"
  previous=${3-}
  if [[ -n $cleanup ]]; then
    # shellcheck disable=SC2064
    trap "_harbour_clean_up ${cleanup@Q} && :; $previous" EXIT
  else
    trap - EXIT
    eval "$_harbour_exit_trap"
  fi
}

_harbour_clean_up() {
  (eval "$1") >&2
}

_harbour_dedupe_path() {
  local rest=$PATH: kept=: entry
  while [[ -n $rest ]]; do
    entry=${rest%%:*}
    rest=${rest#*:}
    if [[ $kept != *":$entry:"* ]]; then kept+=$entry:; fi
  done
  kept=${kept#:}
  PATH=${kept%:}
}
