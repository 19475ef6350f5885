{
  lib,
  plat,
  profiles,
  site,
  ...
}:
{
  imports = [
    ../v4.nix
    profiles.tls
  ];

  owner = "infrastructure";
  tls.names =
    if plat.production then
      map (zone: "${zone}.preview.${site.domain}") site.zones
    else
      [ "*.preview.${site.domain}" ];
}
