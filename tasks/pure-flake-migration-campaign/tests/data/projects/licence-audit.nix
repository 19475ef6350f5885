{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
writeJSON "audit" (
  lib.genAttrs [ "terraform" "jq" ] (name: (builtins.tryEval pkgs.${name}.name).success)
)
