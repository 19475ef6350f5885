{ lib, plat, ... }:
{
  owner = "logistics";
  udpPorts.scanners = plat.portRange (plat.port 300) 8;
  firewall.allow = lib.mkForce [ "172.20.0.0/16" ];
  run.stopTimeout = "5s";
}
