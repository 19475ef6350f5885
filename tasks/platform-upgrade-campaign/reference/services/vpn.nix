{ profiles, site, ... }:
{
  imports = [ profiles.tls ];

  owner = "infrastructure";
  udpPorts.tunnel = 1194;
  tls = {
    clientCa = "${site.tier}/infrastructure";
    policy = "intermediate";
    lifetime = "365d";
    renewAfter = "335d";
  };
}
