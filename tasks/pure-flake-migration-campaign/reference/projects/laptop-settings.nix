{
  pkgs ? import <nixpkgs> { },
  ci
}:
with pkgs;
writeJSON "laptop.json" (
  lib.merge (import ../shared/limits.nix) {
    regions = [ "local" "eu" ];
    workers = ci.cores - 1;
  }
)
