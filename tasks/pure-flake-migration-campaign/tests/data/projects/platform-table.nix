{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
writeJSON "platforms" (
  lib.genAttrs [ "x86_64-linux" "x86_64-darwin" builtins.currentSystem ] (
    system: (import <nixpkgs> { inherit system; }).go
  )
)
