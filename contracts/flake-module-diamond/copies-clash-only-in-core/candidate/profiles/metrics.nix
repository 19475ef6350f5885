{ modules, ... }:
{
  imports = [
    modules.core
    modules.firewall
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
