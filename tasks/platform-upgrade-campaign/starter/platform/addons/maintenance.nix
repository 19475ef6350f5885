{
  config,
  lib,
  site,
  units,
  ...
}:
let
  inherit (lib) types;
  inherit (units)
    duration
    option
    output
    records
    ;
  cfg = config.maintenance;

  week = 7 * 1440;
  spans =
    window:
    lib.genList (index: {
      name = toString (
        lib.mod (week + (window.start + index * window.every) / 60000 - 60 * cfg.offset) week
      );
      value = (window.length + cfg.drain) / 60000;
    }) window.times;
in
{
  options.maintenance = {
    windows = records {
      start = duration 0;
      length = duration "1h";
      times = option types.int 1;
      every = duration "1d";
    };
    offset = option types.int site.utcOffset;
    drain = duration (if config.run.stopTimeout > 60000 then config.run.stopTimeout else 0);
  };

  options.addons.maintenance = output (builtins.listToAttrs (lib.concatMap spans cfg.windows));
}
