{
  config,
  lib,
  site,
  units,
  ...
}:
let
  inherit (lib) types;
  inherit (units) option output required;
  cfg = config.rollout;

  totals = lib.unique (
    lib.optional cfg.canary 1 ++ map (percent: (cfg.fleet * percent + 99) / 100) (cfg.steps ++ [ 100 ])
  );
in
{
  options.rollout = {
    fleet = required types.int;
    steps = option (types.listOf types.int) [ ];
    canary = option types.bool false;
    minutes = option types.int 0;
    approve = option types.bool false;
  };

  options.addons.rollout = output {
    updated = totals;
    pause = cfg.minutes * 60000 / lib.max 1 (builtins.length totals - 1);
    approvals = lib.optional (cfg.approve && site.tier == "production") (builtins.length totals - 1);
  };
}
