{ plat, site, ... }:
{
  owner = "messaging";
  udpPorts = {
    sip = 5060;
    rtp = plat.portRange 20000 (20000 + site.scale);
  };
  firewall.allow = [ ];
  env.CODEC = "opus";
}
