# shellcheck shell=bash
# What every activation script needs. Hooks themselves are sourced outside any function, so that
# what they declare is global. A hook may start another activation, so all state is kept in stacks.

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

# The trap on EXIT for as long as hooks run.
# shellcheck disable=SC2016
_harbour_guard='_harbour_interrupted && :; eval "$_harbour_composed"'

_harbour_begin() {
  unset -f trap
  if [[ ${_harbour_owner[0]-} != "$BASHPID" ]]; then
    # A subshell lists its parent's traps as its own, until it changes any.
    trap - KILL
    _harbour_owner=("$BASHPID") _harbour_roots=() _harbour_settings=() _harbour_traps=() _harbour_slots=()
  fi
  if ((${#_harbour_roots[@]} == 0)); then
    _harbour_callers_trap=$(trap -p EXIT)
    _harbour_clean_ups=()
    trap -- "$_harbour_guard" EXIT
  fi
  _harbour_roots+=("$_harbour_root")
}

_harbour_end() {
  _harbour_root=${_harbour_roots[-1]}
  unset '_harbour_roots[-1]'
  if ((${#_harbour_roots[@]})); then
    _harbour_watch_traps
    return
  fi
  _harbour_compose
  trap -- "$_harbour_composed" EXIT
  if [[ -z $_harbour_composed$_harbour_callers_trap ]]; then trap - EXIT; fi
}

_harbour_before_hook() {
  _harbour_settings+=("_harbour_restore ${PWD@Q} $SHELLOPTS; $(shopt -p)")
  _harbour_slots+=("${#_harbour_clean_ups[@]}")
  _harbour_clean_ups+=("")
  _harbour_watch_traps
  builtin cd -- "${_harbour_roots[-1]}" || return
}

_harbour_after_hook() {
  unset -f trap
  _harbour_adopt_trap
  eval "${_harbour_settings[-1]}"
  unset '_harbour_settings[-1]' '_harbour_slots[-1]'
}

_harbour_restore() {
  local option
  builtin cd -- "$1" || :
  # A command substitution has errexit off, so only the names are taken from it.
  while IFS= read -r option; do
    if [[ :$2: == *":$option:"* ]]; then set -o "$option"; else set +o "$option"; fi
  done < <(compgen -A setopt)
}

# Bash may exit before a hook ends, so the guard has to be back as soon as the hook replaces it.
_harbour_watch_traps() {
  trap() {
    builtin trap "$@" || return
    if [[ $BASHPID == "${_harbour_owner[0]-}" ]]; then _harbour_adopt_trap; fi
    # A trap on RETURN is meant for the function that called this one.
    set -- "$(builtin trap -p RETURN)"
    if [[ -n $1 && ! -o functrace ]]; then builtin trap -- "builtin $1" RETURN; fi
  }
}

_harbour_adopt_trap() {
  eval "set -- $(builtin trap -p EXIT)"
  if [[ ${3-} == "$_harbour_guard" ]]; then return; fi
  _harbour_clean_ups[_harbour_slots[-1]]=
  _harbour_slots[-1]=${#_harbour_clean_ups[@]}
  _harbour_clean_ups+=("${3-}")
  builtin trap -- "$_harbour_guard" EXIT
}

_harbour_compose() {
  local command
  eval "set -- $_harbour_callers_trap"
  _harbour_composed=${3-}
  for command in "${_harbour_clean_ups[@]}"; do
    if [[ -n $command ]]; then _harbour_composed="_harbour_clean_up ${command@Q} && :; $_harbour_composed"; fi
  done
}

_harbour_interrupted() {
  local _harbour_exit=$?
  _harbour_composed=
  if ((${#_harbour_roots[@]})); then
    unset -f trap
    eval "${_harbour_settings[0]-}"
    _harbour_compose
    _harbour_roots=()
  fi
  return "$_harbour_exit"
}

_harbour_clean_up() {
  local _harbour_exit=$?
  (eval "$1") >&2
  return "$_harbour_exit"
}

_harbour_dedupe_path() {
  local rest=$PATH: kept='' entry
  local -A seen=()
  while [[ -n $rest ]]; do
    entry=${rest%%:*}
    rest=${rest#*:}
    if [[ -z ${seen[:$entry]-} ]]; then kept+=$entry:; fi
    seen[:$entry]=1
  done
  PATH=${kept%:}
}
