{
  pkgs ? import <nixpkgs> { },
  system
}:
with pkgs;
writeJSON "platforms.json" (
  lib.genAttrs [ "x86_64-linux" "x86_64-darwin" system ] (system: (variant { inherit system; }).go_1_22)
)
