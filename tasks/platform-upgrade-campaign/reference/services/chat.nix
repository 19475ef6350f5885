{
  lib,
  profiles,
  site,
  ...
}:
{
  imports = [
    profiles.web
    profiles.autoscale
  ];

  owner = "messaging";
  http.routes."/socket" = {
    stripPrefix = false;
    timeout = "1h";
  };
  resources.openFiles = lib.mkForce (10000 * site.scale);
  autoscale = {
    min = 2;
    extra = 4 * site.scale - 2;
    step = 2 * site.scale;
    settle = {
      up = "1m";
      down = "10m";
    };
  };
}
