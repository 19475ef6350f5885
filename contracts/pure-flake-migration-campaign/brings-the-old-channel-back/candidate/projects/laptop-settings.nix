{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
writeJSON "laptop" (
  lib.merge (import ../shared/limits.nix) {
    regions = lib.remove "us" (import ../shared/ci/limits.nix).regions;
    proxy = null;
  }
)
