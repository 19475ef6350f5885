{
  lib,
  plat,
  profiles,
  site,
  ...
}:
{
  imports = [ profiles.web ];

  owner = "infrastructure";
  http.exposure = lib.mkIf plat.production "edge";
  http.routes."/admin/" = {
    auth = "sso";
  };
  env.TITLE = "Status of ${site.name}";
}
