{
  config,
  driverOf,
  files,
  lib,
  located,
  pkgs,
  ...
}:
{
  etc."udev.rules" = files.lines "udev.rules" (
    map (device: "${device} ${located (driverOf device).spec.setup or "-"}") config.hardware.devices
  );
}
