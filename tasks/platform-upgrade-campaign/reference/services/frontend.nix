{ profiles, site, ... }:
{
  imports = [
    ../v4.nix
    profiles.web
  ];

  owner = "storefront";
  http = {
    public = true;
    aliases = [ "www.${site.domain}" ];
    routes."/".auth = "none";
  };
  firewall.allow = [ "0.0.0.0/0" ];
  replicas = 2 * site.scale;
}
