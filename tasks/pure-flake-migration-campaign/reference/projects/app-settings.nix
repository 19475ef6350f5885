import ../shared/job.nix (
{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
writeJSON "settings.json" (
  lib.merge (import ../shared/ci/limits.nix) {
    regions = [ "eu" "us" "ap" ];
    log.level =
      if tracing then
        "debug"
      else
        "info";
    sentry.release = rev;
  }
)
)
