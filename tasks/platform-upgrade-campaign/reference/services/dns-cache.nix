{ site, ... }:
import ../with-v4.nix {
  owner = "infrastructure";
  udpPorts.dns = 53;
  ports.dns = 53;
  placement.spread = true;
  replicas = 2;
  resources.memory = 64;
}
