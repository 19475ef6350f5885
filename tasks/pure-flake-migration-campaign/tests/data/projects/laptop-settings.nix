{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
writeJSON "laptop" (
  lib.merge (import ../shared/limits.nix) {
    workers = lib.toInt (builtins.getEnv "JOBS") - 1;
    regions = lib.remove "us" (import <shared/limits.nix>).regions;
    proxy = null;
  }
)
