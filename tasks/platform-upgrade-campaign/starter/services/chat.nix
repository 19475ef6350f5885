{ profiles, site, ... }:
{
  imports = [ profiles.web ];

  owner = "messaging";
  http.routes."/socket" = {
    stripPrefix = false;
    timeout = 3600;
  };
  resources.openFiles = 10000 * site.scale;
}
