{
  config,
  files,
  lib,
  pkgs,
  ...
}:
{
  options.hardware = {
    devices = lib.mkOption {
      type = with lib.types; listOf str;
      default = [ ];
      description = "The aliases of the box's devices, as the factory read them.";
    };
    firmware = lib.mkOption {
      type = with lib.types; listOf raw;
      default = lib.attrValues pkgs.sets.firmware;
      description = "Packs that drivers load firmware from.";
    };
  };

  config = {
    system.entries.firmware = files.packages "firmware" config.hardware.firmware;
    etc."hardware.list" = files.lines "hardware.list" config.hardware.devices;
  };
}
