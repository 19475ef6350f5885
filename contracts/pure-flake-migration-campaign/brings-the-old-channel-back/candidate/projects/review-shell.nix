{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
mkShell {
  packages = [
    house-lint
    [ jq ]
  ];
  PAGER = "less";
}
