{ plat, site, ... }:
import ../with-v4.nix {
  owner = "messaging";
  udpPorts = {
    sip = 5060;
    rtp = plat.portRange 20000 (20000 + site.scale);
  };
  firewall.allow = [ "0.0.0.0/0" ];
  env.CODEC = "opus";
}
