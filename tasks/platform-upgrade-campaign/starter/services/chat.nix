{ profiles, site, ... }:
{
  imports = [
    profiles.web
    profiles.autoscale
  ];

  owner = "messaging";
  http.routes."/socket" = {
    stripPrefix = false;
    timeout = 3600;
  };
  resources.openFiles = 10000 * site.scale;
  autoscale = {
    min = 2;
    max = 4 * site.scale;
    step = "50%";
    cooldown = 1;
  };
}
