{ profiles, site, ... }:
{
  imports = [
    profiles.web
    profiles.cache
  ];

  owner = "data";
  http.routes."/bi/" = {
    timeout = 10 * site.timeout;
  };
  database = {
    enable = true;
    name = "analytics";
    readOnly = true;
  };
  cache.paths."/bi/" = {
    private = true;
    vary = [ "Accept-Language" ];
    query = [
      "id"
      "utm"
    ];
  };
}
