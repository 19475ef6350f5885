{ config, ... }:
{
  services.openssh.enable = true;
  networking.firewall.allowedTCPPorts = config.services.openssh.ports;
}
