{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
writeText "project" "monorepo/${baseNameOf ./.}: 'main'"
