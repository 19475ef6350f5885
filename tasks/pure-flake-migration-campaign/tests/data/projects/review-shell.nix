{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
mkShell {
  packages = [
    house-lint
    [ jq ]
  ];
  PAGER = "less";
}
