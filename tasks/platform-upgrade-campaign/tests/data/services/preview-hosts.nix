{
  lib,
  plat,
  profiles,
  site,
  ...
}:
{
  imports = [ profiles.tls ];

  owner = "infrastructure";
  tls.names =
    map (zone: "${zone}.preview.${site.domain}") site.zones
    ++ lib.optional (!plat.production) "*.preview.${site.domain}";
}
