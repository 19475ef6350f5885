{ profiles, ... }:
{
  imports = [
    ../v4.nix
    profiles.web
  ];

  owner = "identity";
  http = {
    public = true;
    rateLimit.requests = 90;
    routes."/login/".auth = "none";
    routes."/account/" = { };
  };
  secrets = [ "cookie-key" ];
}
