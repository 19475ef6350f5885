{ plat, profiles, ... }:
{
  imports = [
    profiles.web
    profiles.headers
  ];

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
  headers.set = {
    Docker-Distribution-Api-Version = "registry/2.0";
    Allow = "GET, HEAD";
  };
}
