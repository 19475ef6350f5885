{
  config,
  files,
  lib,
  pick,
  pkgs,
  ...
}:
let
  names = pkgs.tzdata.spec.zones ++ lib.attrNames pkgs.facts.zoneLinks;
  used = [ config.time.zone ] ++ lib.catAttrs "zone" (lib.attrValues config.jobs);
  zoneOf = name: pkgs.facts.zoneLinks.${name} or name;
  packs = pick.cover (pick.field "zones") pkgs.sets.zones (
    lib.filter (zone: !pkgs.facts.zoneRules ? ${zone}) (map zoneOf used)
  );
in
{
  options.time.zone = lib.mkOption {
    type = lib.types.enum names;
    description = "The zone of the box's clock.";
  };

  config.etc = {
    timezone = files.lines "timezone" [ config.time.zone ];
    zoneinfo = files.folder "zoneinfo" (
      lib.genAttrs used (
        name:
        pkgs.facts.zoneRules.${zoneOf name}
        or (lib.findFirst (pack: lib.elem (zoneOf name) pack.spec.zones) null packs)
      )
    );
  };
}
