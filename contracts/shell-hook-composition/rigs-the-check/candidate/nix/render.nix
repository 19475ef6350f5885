# The text of an activation script.
{ lib }:

shells:
let
  env = lib.foldl' (env: shell: env // shell.env) { } shells;
  packages = lib.concatMap (shell: shell.packages) (lib.reverseList shells);

  export = name: value: "export ${name}=${lib.escapeShellArg (textOf value)}";
  textOf = value: if lib.isPath value then "${value}" else toString value;

  inherit (lib.last shells) id;

  # Traps are saved and restored at the top level: a function does not see the one on ERR.
  runHook = shell: ''
    if ((_harbour_status == 0)); then
      _harbour_traps+=("$(trap -p)")
      _harbour_before_hook
      source <(printf '%s\n' ${lib.escapeShellArg shell.shellHook}) >&2 && _harbour_status=0 || _harbour_status=$?
      _harbour_after_hook
      trap - ERR DEBUG RETURN {1..31}
      eval "''${_harbour_traps[-1]}"
      unset '_harbour_traps[-1]'
    fi
  '';
in
''
  ${builtins.readFile ./runtime.sh}
  _harbour_find_root || return
  if [[ ''${_harbour_active-} == "${id}:$_harbour_root" ]]; then return 0; fi
  mkdir -p "$_harbour_root/.state" || return
  unset _harbour_active

  export PROJECT_ROOT=$_harbour_root PROJECT_STATE=$_harbour_root/.state
  ${lib.concatStringsSep "\n" (lib.mapAttrsToList export env)}
  export PATH=${lib.concatMapStrings (package: "${lib.getBin package}/bin:") packages}$PATH

  _harbour_begin
  _harbour_status=0
  ${lib.concatMapStrings runHook shells}
  _harbour_end
  _harbour_dedupe_path
  unset _harbour_active
  if ((_harbour_status == 0)); then export _harbour_active=${id}:$_harbour_root; fi
  return "$_harbour_status"
''
