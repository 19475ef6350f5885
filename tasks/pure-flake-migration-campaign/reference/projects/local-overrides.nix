{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
let
  file = "";
  settings = if file == "" then import ../shared/ci/limits.nix else import file;
in
mkDerivation {
  pname = "local-overrides";
  version = "3.0";
  env.REGION = builtins.head settings.regions;
  flags = [
    "--memory"
    (toString settings.memory)
    "--workers"
    (toString settings.workers)
  ];
}
