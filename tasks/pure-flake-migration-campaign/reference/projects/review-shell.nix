{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/channel.nix pkgs;
mkShell {
  packages = [
    house-lint
    jq
  ];
  env.PAGER = "less";
}
