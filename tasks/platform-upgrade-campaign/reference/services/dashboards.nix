{ profiles, site, ... }:
{
  imports = [
    profiles.web
    profiles.cache
  ];

  owner = "data";
  http.routes."/bi/" = {
    timeout = 10000 * site.timeout;
  };
  database = {
    enable = true;
    name = "analytics";
    role = "reader";
    host = "ro.${site.dbHost}";
  };
  cache.paths."/bi/" = {
    cookies = [ "session" ];
    vary = [ "accept-language" ];
    query = [ "id" ];
  };
}
