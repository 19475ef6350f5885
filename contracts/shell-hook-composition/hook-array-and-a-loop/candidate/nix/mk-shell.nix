{ lib, runCommand }:

{
  name,
  inputsFrom ? [ ],
  packages ? [ ],
  env ? { },
  shellHook ? "",
}:
let
  export = key: value: "export ${key}=${lib.escapeShellArg (if lib.isPath value then "${value}" else value)}\n";
  own = {
    inherit inputsFrom shellHook;
    exports = lib.concatStrings (lib.mapAttrsToList export env);
    path = lib.concatMapStrings (package: "${lib.getBin package}/bin:") packages;
    id = (runCommand name { parts = lib.catAttrs "id" inputsFrom ++ [ own.exports own.path ]; } shellHook).outPath;
  };
  visit =
    seen: shell:
    if lib.elem shell.id (lib.catAttrs "id" seen) then seen else lib.foldl' visit seen shell.inputsFrom ++ [ shell ];
  shells = visit [ ] own;
in
own
// {
  activate = runCommand "activate-${name}" { } ''
    {
      cat ${./runtime.sh}
      echo "_harbour_script=$out"
      printf '%s\n' ${
        lib.escapeShellArg ''
          _harbour_hooks=(${lib.escapeShellArgs (lib.catAttrs "shellHook" shells)})
          _harbour_environment() {
            ${lib.concatStrings (lib.catAttrs "exports" shells)}
            export PATH=${lib.concatStrings (lib.reverseList (lib.catAttrs "path" shells))}$PATH
          }
        ''
      }
      cat ${./activate.sh}
    } >$out
  '';
}
