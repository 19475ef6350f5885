{ profiles, site, ... }:
{
  imports = [ profiles.tls ];

  owner = "infrastructure";
  ports.https = 443;
  tls.names = [
    "*.${site.domain}"
    "www.${site.domain}"
    "m.shop.${site.domain}"
  ];
}
