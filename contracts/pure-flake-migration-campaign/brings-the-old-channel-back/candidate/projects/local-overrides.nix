{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
let
  file = builtins.getEnv "LOCAL_SETTINGS";
  settings = if file == "" then import ../shared/ci/limits.nix else import file;
in
mkDerivation {
  pname = "local-overrides";
  version = "3.0";
  flags = lib.toFlags {
    inherit (settings) memory workers;
    verbose = false;
  };
}
