{ profiles, site, ... }:
{
  imports = [
    profiles.web
    profiles.access
  ];

  owner = "infrastructure";
  database.enable = true;
  volumes.state = {
    mode = 493;
  };
  run.directory = "/var/lib/wiki/state";
  http.aliases = [ "docs.${site.domain}" ];
  access = {
    endpoints = [
      "/page"
      "/page/history"
      "/special"
    ];
    rules = [
      {
        prefix = "/page";
        groups = [ "*" ];
      }
    ];
    fallback = [ ];
  };
}
