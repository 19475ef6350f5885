{ plat, ... }:
import ../with-v4.nix {
  owner = "logistics";
  udpPorts.scanners = plat.portRange (plat.port 300) (plat.port 307);
  firewall.allow = [ "172.20.0.0/16" ];
  run.stopTimeout = 5;
}
