{
  config,
  lib,
  site,
  units,
  ...
}:
let
  inherit (lib) types;
  inherit (units) output records required;
  cfg = config.maintenance;

  week = 7 * 1440;
  minute =
    text:
    let
      parts = map lib.toIntBase10 (lib.splitString ":" text);
    in
    60 * builtins.head parts + lib.last parts;
  days = {
    mon = [ 0 ];
    tue = [ 1 ];
    wed = [ 2 ];
    thu = [ 3 ];
    fri = [ 4 ];
    sat = [ 5 ];
    sun = [ 6 ];
    weekend = [
      5
      6
    ];
    workdays = lib.range 0 4;
  };
  spans =
    window:
    map (day: {
      name = toString (lib.mod (week + 1440 * day + minute window.from - 60 * site.utcOffset) week);
      value = lib.mod (minute window.to - minute window.from + 1439) 1440 + 1;
    }) days.${window.on};
in
{
  options.maintenance = {
    windows = records {
      on = required types.str;
      from = required types.str;
      to = required types.str;
    };
  };

  options.addons.maintenance = output (builtins.listToAttrs (lib.concatMap spans cfg.windows));
}
