# shellcheck shell=bash disable=SC2154 source=/dev/null
_harbour_find_root || return
[[ ${_harbour_active-} != "$_harbour_script $_harbour_root" ]] || return 0
export _harbour_active='' PROJECT_ROOT=$_harbour_root PROJECT_STATE=$_harbour_root/.state
mkdir -p "$PROJECT_STATE"
_harbour_environment
_harbour_status=0
for _harbour_hook in "${_harbour_hooks[@]}"; do
  _harbour_traps=$(trap -p)
  _harbour_before_hook
  source /dev/fd/9 9<<<"$_harbour_hook" >&2 || _harbour_status=$?
  _harbour_after_hook
  _harbour_traps+=$'\n'$(trap -p EXIT)
  trap - ERR {1..31}
  eval "$_harbour_traps"
  ((_harbour_status == 0)) || break
done
_harbour_dedupe_path
((_harbour_status)) || _harbour_active="$_harbour_script $_harbour_root"
return "$_harbour_status"
