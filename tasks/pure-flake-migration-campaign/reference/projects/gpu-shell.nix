{
  pkgs ? import <nixpkgs> { },
  nixpkgs,
}:
with pkgs;
with nixpkgs { config.allowedUnfree = [ "cuda" ]; };
mkShell {
  packages = lib.optional hostPlatform.isLinux cuda ++ [ cmake ];
}
