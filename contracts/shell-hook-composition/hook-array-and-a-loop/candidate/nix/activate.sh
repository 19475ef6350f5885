# shellcheck shell=bash disable=SC2154 source=/dev/null
_harbour_leave() { if [[ $BASHPID != "${_harbour[pid]-}" ]] || ((_harbour_level == 0)); then unset -f trap; fi; }
_harbour_locate || { _harbour_leave && return 1; }
[[ ${_harbour_active-} != "$_harbour_script $_harbour_found" ]] || { _harbour_leave && return 0; }
export _harbour_active='' PROJECT_ROOT=$_harbour_found PROJECT_STATE=$_harbour_found/.state
mkdir -p "$PROJECT_STATE"
_harbour_environment
_harbour_enter
_harbour[$_harbour_level,key]="$_harbour_script $_harbour_found"
_harbour[$_harbour_level,traps]=$(builtin trap -p ERR {1..31})
_harbour_status=0
for _harbour_hook in "${_harbour_hooks[@]}"; do
  _harbour[$_harbour_level,hook]=$((++_harbour[hooks]))
  cd "${_harbour[$_harbour_level,root]}" || :
  if source /dev/fd/9 9<<<"$_harbour_hook" >&2; then _harbour_status=0; else _harbour_status=$?; fi
  _harbour_reset
  builtin trap - ERR {1..31}
  eval "${_harbour[$_harbour_level,traps]}"
  ((_harbour_status == 0)) || break
done
_harbour_active=
((_harbour_status)) || _harbour_active=${_harbour[$_harbour_level,key]}
_harbour_level=$((_harbour_level - 1))
_harbour_arm
_harbour_leave
PATH=$(tr : '\n' <<<"$PATH" | cat -n | sort -usk2 | sort -n | cut -f2- | paste -sd:)
return "$_harbour_status"
