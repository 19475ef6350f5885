{ lib, profiles, ... }:
{
  imports = [ profiles.web ];

  owner = "data";
  volumes = lib.genAttrs [ "home" "data" ] (_: {
    size = 20;
    mode = "0770";
  });
  run.user = "jupyter";
}
