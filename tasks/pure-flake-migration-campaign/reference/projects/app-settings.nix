{
  pkgs ? import <nixpkgs> { },
  ci,
}:
with pkgs;
writeJSON "settings.json" (
  lib.merge (import ../shared/ci/limits.nix) {
    regions = [
      "eu"
      "us"
      "ap"
    ];
    log.level = if ci.features.tracing then "debug" else "info";
  }
)
