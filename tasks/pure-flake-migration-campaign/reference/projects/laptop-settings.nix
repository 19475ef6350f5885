{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
writeJSON "laptop.json" (
  lib.merge (import ../shared/limits.nix) {
    regions = [ "local" ] ++ lib.remove [ "us" ] (import ../shared/ci/limits.nix).regions;
  }
)
