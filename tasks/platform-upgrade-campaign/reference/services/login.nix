{ profiles, ... }:
{
  imports = [ profiles.web ];

  owner = "identity";
  http = {
    exposure = "edge";
    rateLimit = {
      requests = 90;
      per = "1m";
    };
    routes."/login/".auth = "none";
    routes."/account/" = {
      auth = "sso";
    };
  };
  secrets = [ "cookie-key" ];
}
