{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
writeText "project" "${baseNameOf ../.}/${baseNameOf ./.}: ${lib.quote "main"}"
