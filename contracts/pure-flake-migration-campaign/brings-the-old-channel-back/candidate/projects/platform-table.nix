{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
writeJSON "platforms" (
  lib.genAttrs [ "x86_64-linux" "x86_64-darwin" ] (system: (import <nixpkgs> { inherit system; }).go)
)
