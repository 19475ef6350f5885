{ plat, profiles, ... }:
{
  imports = [ profiles.web ];

  owner = "infrastructure";
  http.routes."/v2/" = {
    stripPrefix = false;
    maxBody = plat.gigabytes 2;
  };
  volumes.data = { };
  backup = {
    interval = "2d";
    keep = 15;
  };
}
