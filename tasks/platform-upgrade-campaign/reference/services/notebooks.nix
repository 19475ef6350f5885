{ lib, profiles, ... }:
{
  imports = [
    ../v4.nix
    profiles.web
  ];

  owner = "data";
  volumes = lib.genAttrs [ "home" "data" ] (_: {
    size = 20;
    mode = 504;
  });
  run.user = "jupyter";
}
