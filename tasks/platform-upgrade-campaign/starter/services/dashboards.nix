{ profiles, site, ... }:
{
  imports = [ profiles.web ];

  owner = "data";
  http.routes."/bi/" = {
    timeout = 10 * site.timeout;
  };
  database = {
    enable = true;
    name = "analytics";
    readOnly = true;
  };
}
