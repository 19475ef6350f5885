{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
let
  file = builtins.getEnv "LOCAL_SETTINGS";
  settings = if file == "" then import <shared/limits.nix> else import file;
in
mkDerivation {
  pname = "local-overrides";
  version = "3.0";
  REGION = builtins.head settings.regions;
  flags = lib.toFlags {
    inherit (settings) memory workers;
    verbose = false;
  };
}
