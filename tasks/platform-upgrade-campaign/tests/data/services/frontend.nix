{ profiles, site, ... }:
{
  imports = [ profiles.web ];

  owner = "storefront";
  http = {
    public = true;
    aliases = [ "www.${site.domain}" ];
    routes."/".anonymous = true;
  };
  firewall.allow = [ ];
  replicas = 2 * site.scale;
}
