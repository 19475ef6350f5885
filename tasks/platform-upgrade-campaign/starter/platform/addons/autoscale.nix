{
  config,
  lib,
  site,
  units,
  ...
}:
let
  inherit (lib) types;
  inherit (units) duration option output;
  cfg = config.autoscale;

  multiple = if config.placement.spread then builtins.length site.zones else 1;
  floor = multiple * cfg.min;
  ceiling = floor + multiple * cfg.extra;
in
{
  options.autoscale = {
    min = option types.int (lib.max 1 (config.replicas / 2));
    extra = option types.int cfg.min;
    headroom = option types.int 30;
    step = option types.int 1;
    settle = {
      up = duration "5m";
      down = duration (2 * cfg.settle.up);
    };
    toZero = option types.bool (site.tier != "production" && config.needs != [ ]);
  };

  options.addons.autoscale = output {
    floor = if cfg.toZero then 0 else floor;
    inherit ceiling;
    utilisation = 100 - cfg.headroom;
    inherit (cfg) step;
    inherit (cfg.settle) up down;
  };
}
