{
  pkgs ? import <nixpkgs> { },
  ci,
}:
with pkgs;
mkShell {
  env.GOPROXY = "${ci.mirror}/go";
  packages = [
    go
    go_1_22
    (pkgs.extend (import ../shared/overlay.nix)).house-lint
    jq
  ];
  shellHook = "export GOFLAGS=${"'-mod'"}";
}
