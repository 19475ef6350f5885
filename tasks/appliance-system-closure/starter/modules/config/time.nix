{
  config,
  files,
  lib,
  pkgs,
  ...
}:
let
  names = pkgs.tzdata.spec.zones ++ lib.attrNames pkgs.facts.zoneLinks;
in
{
  options.time.zone = lib.mkOption {
    type = lib.types.enum names;
    description = "The zone of the box's clock.";
  };

  config.etc = {
    timezone = files.lines "timezone" [ config.time.zone ];
    zoneinfo = files.folder "zoneinfo" (lib.genAttrs names (_: pkgs.tzdata));
  };
}
