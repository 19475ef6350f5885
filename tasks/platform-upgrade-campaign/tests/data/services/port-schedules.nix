{
  lib,
  plat,
  profiles,
  site,
  ...
}:
{
  imports = [ profiles.outbound ];

  owner = "logistics";
  env = lib.mapAttrs (_: host: "http://${host}/eta") {
    HAMBURG = "ham.example.de";
    ROTTERDAM = if plat.production then "rtm.example.nl" else "mock.${site.domain}";
  };
}
