{
  lib,
  profiles,
  site,
  ...
}:
{
  imports = [ profiles.web ];

  owner = "storefront";
  http = {
    exposure = "edge";
    aliases = [ "www.${site.domain}" ];
    routes."/".auth = "none";
  };
  firewall.allow = lib.mkForce [ "0.0.0.0/0" ];
  replicas = 2 * site.scale;
}
