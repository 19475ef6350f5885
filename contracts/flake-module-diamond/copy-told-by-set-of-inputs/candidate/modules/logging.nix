{ inputs, modules, ... }:
{ config, lib, ... }:
{
  imports = [ modules.core ];

  options.fleet.logging.target = lib.mkOption {
    type = lib.types.str;
    default = "${inputs.commons.lib.site.logHost}.${config.fleet.domain}";
  };

  config.fleet.units = [ "log-shipper" ];
}
