{
  pkgs ? import <nixpkgs> { },
  ci,
}:
with pkgs;
writeJSON "laptop.json" (
  lib.merge (import ../shared/limits.nix) {
    workers = ci.cores - 1;
    regions = [ "local" ] ++ lib.remove [ "us" ] (import ../shared/ci/limits.nix).regions;
  }
)
