{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
writeJSON "audit.json" (
  lib.genAttrs [ "terraform" "jq" ] (name: true)
)
