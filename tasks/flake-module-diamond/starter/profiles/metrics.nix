{ modules, ... }:
let
  blocks = ../modules;
in
{
  imports = [
    modules.core
    "${blocks}/firewall.nix"
  ];

  accounts = [ "exporter" ];
  fleet = {
    units = [ "exporter" ];
    # 443 is for the scraper's probe. The port stays open until nothing lists it.
    openPorts = [
      443
      9100
    ];
  };
}
