{ plat, profiles, ... }:
{
  imports = [
    ../v4.nix
    profiles.web
    profiles.headers
  ];

  owner = "infrastructure";
  http.routes."/v2/" = {
    stripPrefix = false;
    maxBody = plat.gigabytes 2 * 1048576;
  };
  volumes.data = { };
  backup = {
    interval = 172800;
    keep = 15;
  };
  headers.set = {
    Docker-Distribution-Api-Version = "registry/2.0";
    Allow = "GET, HEAD";
  };
}
