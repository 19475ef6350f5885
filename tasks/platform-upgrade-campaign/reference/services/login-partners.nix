{ lib, site, ... }:
{
  imports = [ ./login.nix ];

  owner = "identity";
  http.routes."/saml" = {
    stripPrefix = true;
    auth = "sso";
    timeout = 1000 * site.timeout;
  };
  firewall.allow = lib.mkForce [ "203.0.113.0/24" ];
}
