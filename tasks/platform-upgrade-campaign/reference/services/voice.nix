{
  lib,
  plat,
  site,
  ...
}:
{
  owner = "messaging";
  udpPorts = {
    sip = 5060;
    rtp = plat.portRange 20000 (site.scale + 1);
  };
  firewall.allow = lib.mkForce [ "0.0.0.0/0" ];
  env.CODEC = "opus";
}
