{
  pkgs ? import <nixpkgs> { },
  ci,
  self,
}:
with pkgs;
writeJSON "settings.json" (
  lib.merge (import ../shared/ci/limits.nix) {
    regions = [
      "eu"
      "us"
      "ap"
    ];
    sentry.release = self.rev;
    log.level = if ci.features.tracing then "debug" else "info";
  }
)
