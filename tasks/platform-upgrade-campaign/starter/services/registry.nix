{ plat, profiles, ... }:
{
  imports = [ profiles.web ];

  owner = "infrastructure";
  http.routes."/v2/" = {
    stripPrefix = false;
    maxBody = plat.gigabytes 2 * 1024;
  };
  volumes.data = { };
  backup = {
    everyHours = 48;
    keep = 30;
  };
}
