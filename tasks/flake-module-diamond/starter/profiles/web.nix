{ modules, ... }:
{ config, ... }:
{
  imports = [
    modules.core
    modules.firewall
    modules.logging
  ];

  fleet = {
    units = [ "nginx" ];
    openPorts = [ 443 ];
    logSources = [ "www.${config.fleet.domain}" ];
  };
}
