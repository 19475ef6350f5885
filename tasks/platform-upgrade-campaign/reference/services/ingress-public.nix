{ profiles, site, ... }:
{
  imports = [ profiles.tls ];

  owner = "infrastructure";
  ports.https = 443;
  tls.own = false;
  tls.names = [
    "*.${site.domain}"
    "m.shop.${site.domain}"
  ];
}
