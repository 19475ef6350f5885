{ lib, ... }:
{
  imports = [ ./lists.nix ];

  options.fleet.firewall.allowPing = lib.mkOption {
    type = lib.types.bool;
    default = true;
  };

  config.fleet = {
    units = [ "firewall" ];
    openPorts = [ 22 ];
  };
}
