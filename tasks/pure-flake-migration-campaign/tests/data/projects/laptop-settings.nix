{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
writeJSON "laptop" (
  lib.merge (import ../shared/limits.nix) {
    regions = lib.remove "us" (import <shared/limits.nix>).regions;
    proxy = null;
  }
)
