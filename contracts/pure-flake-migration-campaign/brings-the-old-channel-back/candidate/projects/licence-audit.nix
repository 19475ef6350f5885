{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
writeJSON "audit" (
  lib.genAttrs [ "terraform" "jq" ] (name: (builtins.tryEval pkgs.${name}.name).success)
)
