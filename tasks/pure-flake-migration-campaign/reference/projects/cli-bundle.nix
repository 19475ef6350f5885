{
  pkgs ? import <nixpkgs> { },
  ci,
}:
with pkgs;
buildEnv {
  name = "bundle";
  paths = [
    (import ./cli.nix { inherit pkgs ci; })
  ]
  ++ lib.withPropagated [ python311.pkgs.requests ];
}
