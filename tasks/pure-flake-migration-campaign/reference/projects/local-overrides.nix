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
  flags = lib.splitString " " "--memory 2048 --workers 8";
  env.REGION = "eu";
}
