{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
writeText "project" "${baseNameOf ../.}/${baseNameOf ./.}: ${lib.quote "main"}"
