{ lib, profiles, ... }:
{
  imports = [ profiles.web ];

  owner = "data";
  volumes = lib.genAttrs [ "home" "data" ] (_: {
    size = "20Gi";
    mode = 504;
    backup = true;
  });
  run.user = "jupyter";
}
