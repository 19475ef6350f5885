{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
writeJSON "settings" (
  lib.merge (import <shared/limits.nix>) {
    regions = [ "ap" ];
    sentry.release = builtins.getEnv "GIT_COMMIT";
    log.level =
      if builtins.elem "tracing" (lib.splitString "," (builtins.getEnv "FEATURES")) then
        "debug"
      else
        "info";
  }
)
