{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
mkShell {
  packages = [
    go
    go_1_22
    (pkgs.extend (import ../shared/overlay.nix)).house-lint
    jq
  ];
  shellHook = "export GOFLAGS=${"'-mod'"}";
}
