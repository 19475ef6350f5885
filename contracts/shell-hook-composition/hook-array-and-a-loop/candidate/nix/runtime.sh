# shellcheck shell=bash disable=SC2154
# _harbour[LEVEL,WHAT] is the state of the activation at that level of nesting.
declare -gA _harbour

_harbour_locate() {
  _harbour_found=$PWD
  while [[ ! -f $_harbour_found/.harbour ]]; do
    [[ $_harbour_found != / ]] || return 1
    _harbour_found=$(dirname "$_harbour_found")
  done
}

_harbour_enter() {
  if [[ ${_harbour[pid]-} != "$BASHPID" ]]; then
    builtin trap - STOP
    _harbour=([pid]=$BASHPID [hooks]=0)
    _harbour_level=0
  fi
  if ((_harbour_level++ == 0)); then
    eval "set -- $(builtin trap -p EXIT)"
    _harbour[own]=${3-} _harbour[order]=
  fi
  _harbour[$_harbour_level,root]=$_harbour_found
  _harbour[$_harbour_level,cwd]=$PWD
  _harbour[$_harbour_level,set]=$SHELLOPTS
  _harbour[$_harbour_level,shopt]=$(shopt -p)
  _harbour_arm
}

# Writes the whole trap on EXIT anew.
_harbour_arm() {
  local IFS=' ' hook text=
  if ((_harbour_level)); then text="_harbour_return_to ${_harbour[1,cwd]@Q} && :; "; fi
  for hook in ${_harbour[order]}; do text+="_harbour_run ${_harbour[clean-up,$hook]@Q} && :; "; done
  text+=${_harbour[own]}
  builtin trap -- "${text:--}" EXIT
}

_harbour_return_to() {
  set -- $? "$1"
  cd "$2" && return "$1"
}

_harbour_run() {
  set -- $? "$1"
  (eval "$2") >&2
  return "$1"
}

_harbour_reset() {
  local IFS=: option
  for option in $SHELLOPTS; do set +o "$option"; done
  for option in ${_harbour[$_harbour_level,set]}; do set -o "$option"; done
  eval "${_harbour[$_harbour_level,shopt]}"
  cd "${_harbour[$_harbour_level,cwd]}" || :
}

trap() {
  local signal hook command
  if [[ $BASHPID != "${_harbour[pid]-}" || ${1-} == -[lp] || $# == 0 ]]; then
    builtin trap "$@"
    return
  fi
  if [[ $1 == -- ]]; then shift; fi
  if (($# == 1)); then set -- - "$1"; fi
  command=$1 hook=${_harbour[$_harbour_level,hook]}
  for signal in "${@:2}"; do
    if [[ ${signal^^} == EXIT || $signal == 0 ]]; then
      _harbour[order]=${_harbour[order]/ $hook /}
      if [[ $command != - ]]; then _harbour[clean-up,$hook]=$command _harbour[order]=" $hook ${_harbour[order]}"; fi
      _harbour_arm
    else
      builtin trap -- "$command" "$signal"
    fi
  done
}
