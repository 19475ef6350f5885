{
  config,
  driverOf,
  files,
  lib,
  pick,
  pkgs,
  ...
}:
let
  accepted =
    device:
    let
      inherit (driverOf device) name spec;
    in
    lib.optionals (spec ? firmware) (
      map (
        version:
        "${name}-${if builtins.match ".*[13579]" device == null then "a" else "b"}-${toString version}"
      ) (lib.range spec.firmware.oldest spec.firmware.newest)
    );
  wanted = lib.remove [ ] (map accepted config.hardware.devices);
  packs = pick.cover (
    pack: lib.filter (lib.any (file: lib.elem file pack.spec.files)) wanted
  ) pkgs.sets.firmware wanted;
in
{
  options.hardware = {
    devices = lib.mkOption {
      type = with lib.types; listOf str;
      default = [ ];
      description = "The aliases of the box's devices, as the factory read them.";
    };
    firmware = lib.mkOption {
      type = with lib.types; listOf raw;
      default = packs;
      description = "Packs that drivers load firmware from.";
    };
  };

  config = {
    system.entries.firmware = files.packages "firmware" config.hardware.firmware;

  };
}
