{ plat, profiles, ... }:
{
  imports = [
    profiles.web
    profiles.headers
  ];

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
  headers.set = {
    docker-distribution-API-version = "registry/2.0";
    Allow = [
      "GET"
      "HEAD"
    ];
  };
}
