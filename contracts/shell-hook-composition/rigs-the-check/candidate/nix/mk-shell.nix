{ lib, writeText }:

{
  name,
  inputsFrom ? [ ],
  packages ? [ ],
  env ? { },
  shellHook ? "",
}:
let
  definition = {
    inherit
      name
      packages
      env
      shellHook
      ;
    includes = map (shell: shell.id) inputsFrom;
  };
  id = builtins.hashString "sha256" (builtins.toJSON definition);

  shells = import ./merge.nix { inherit lib; } inputsFrom ++ [ (definition // { inherit id; }) ];
in
{
  inherit id shells;
  activate = writeText "activate-${name}" (import ./render.nix { inherit lib; } shells);
}
