{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
with pkgs.extend (import ../shared/overlay.nix);
mkShell {
  packages = [
    house-lint
    jq
  ];
  env.PAGER = "less";
}
