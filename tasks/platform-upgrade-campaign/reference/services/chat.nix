{
  lib,
  profiles,
  site,
  ...
}:
{
  imports = [ profiles.web ];

  owner = "messaging";
  http.routes."/socket" = {
    stripPrefix = false;
    timeout = "1h";
  };
  resources.openFiles = lib.mkForce (10000 * site.scale);
}
