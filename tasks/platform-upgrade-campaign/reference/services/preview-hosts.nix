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
  tls.names = map (zone: "${zone}.preview.${site.domain}") (
    if plat.production then site.zones else [ "*" ]
  );
  tls.subject = "preview-hosts.${site.domain}";
}
