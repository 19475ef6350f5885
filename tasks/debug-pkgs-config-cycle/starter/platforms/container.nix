{ config, lib, ... }:
{
  options.container.devices = lib.mkOption {
    type = lib.types.listOf lib.types.str;
    default = [ ];
  };

  config.system.sections = { inherit (config.container) devices; };
}
