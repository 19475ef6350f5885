{
  config,
  lib,
  units,
  ...
}:
let
  inherit (lib) types;
  inherit (units) option output;
  cfg = config.autoscale;

  floor = cfg.min;
  ceiling = lib.max floor cfg.max;
in
{
  options.autoscale = {
    min = option types.int config.replicas;
    max = option types.int (2 * cfg.min);
    target = option types.int 70;
    step = option (types.either types.int types.str) 1;
    cooldown = option types.int 5;
  };

  options.addons.autoscale = output {
    floor = floor;
    inherit ceiling;
    utilisation = cfg.target;
    step =
      if builtins.isInt cfg.step then
        cfg.step
      else
        (ceiling * lib.toInt (lib.removeSuffix "%" cfg.step) + 99) / 100;
    up = cfg.cooldown * 60000;
    down = lib.max 10 cfg.cooldown * 60000;
  };
}
