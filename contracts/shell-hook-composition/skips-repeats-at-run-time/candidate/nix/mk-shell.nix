{ lib, writeText }:

{
  name,
  inputsFrom ? [ ],
  packages ? [ ],
  env ? { },
  shellHook ? "",
}:
let
  export = key: value: "export ${key}=${lib.escapeShellArg (if lib.isPath value then "${value}" else value)}\n";
  body = ''
    : ${lib.escapeShellArg name}
    ${lib.concatMapStrings (shell: shell.fragment) inputsFrom}
    ${lib.concatStrings (lib.mapAttrsToList export env)}
    PATH=${lib.concatMapStrings (package: "${lib.getBin package}/bin:") packages}$PATH
    _harbour_queue+=(${lib.escapeShellArg shellHook})
  '';
  digest = builtins.hashString "sha256" body;
  fragment = ''
    if [[ $_harbour_seen != *${digest}* ]]; then
    _harbour_seen+=${digest}
    ${body}
    fi
  '';
in
{
  inherit fragment;
  activate = writeText "activate-${name}" ''
    source ${./runtime.sh}
    _harbour_find_root || return
    [[ ''${_harbour_active-} != "${digest}$_harbour_root" ]] || return 0
    export _harbour_active= PROJECT_ROOT=$_harbour_root PROJECT_STATE=$_harbour_root/.state
    mkdir -p "$PROJECT_STATE"
    _harbour_seen= _harbour_queue=() _harbour_status=0
    ${fragment}
    _harbour_begin
    for _harbour_hook in "''${_harbour_queue[@]}"; do
      _harbour_traps+=("$(trap -p)")
      _harbour_before_hook
      source <(echo "$_harbour_hook") >&2 && _harbour_status=0 || _harbour_status=$?
      _harbour_after_hook
      trap - ERR {1..31}
      eval "''${_harbour_traps[-1]}"
      unset '_harbour_traps[-1]'
      ((_harbour_status == 0)) || break
    done
    _harbour_end
    _harbour_dedupe_path
    export _harbour_active=
    ((_harbour_status)) || _harbour_active=${digest}$_harbour_root
    return "$_harbour_status"
  '';
}
