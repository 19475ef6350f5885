{ site, ... }:
{
  imports = [ ./login.nix ];

  owner = "identity";
  http.routes."/saml" = {
    timeout = site.timeout;
  };
  firewall.allow = [ "203.0.113.0/24" ];
}
