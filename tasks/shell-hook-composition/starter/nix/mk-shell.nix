{ lib, writeText }:

{
  name,
  inputsFrom ? [ ],
  packages ? [ ],
  env ? { },
  shellHook ? "",
}:
let
  merged = import ./merge.nix { inherit lib; } {
    inherit
      inputsFrom
      packages
      env
      shellHook
      ;
  };
in
merged
// {
  inherit name;
  activate = writeText "activate-${name}" (import ./render.nix { inherit lib; } merged);
}
