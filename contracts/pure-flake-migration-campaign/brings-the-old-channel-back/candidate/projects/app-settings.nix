{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
writeJSON "settings" (
  lib.merge (import ../shared/ci/limits.nix) {
    regions = [ "ap" ];
    log.level =
      if builtins.elem "tracing" (lib.splitString "," (builtins.getEnv "FEATURES")) then
        "debug"
      else
        "info";
  }
)
