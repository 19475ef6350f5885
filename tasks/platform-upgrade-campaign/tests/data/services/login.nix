{ profiles, ... }:
{
  imports = [ profiles.web ];

  owner = "identity";
  http = {
    public = true;
    rateLimit = 90;
    routes."/login/".anonymous = true;
    routes."/account/" = { };
  };
  secrets = [ "cookie-key" ];
}
