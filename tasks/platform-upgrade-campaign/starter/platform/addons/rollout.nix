{
  config,
  lib,
  units,
  ...
}:
let
  inherit (lib) types;
  inherit (units)
    duration
    option
    output
    required
    ;
  cfg = config.rollout;

  totals =
    lib.foldl' (
      done: step:
      done
      ++ [
        (lib.min cfg.fleet (
          lib.last ([ 0 ] ++ done) + (if cfg.unit == "percent" then cfg.fleet * step / 100 else step)
        ))
      ]
    ) [ ] cfg.steps
    ++ [ cfg.fleet ];
in
{
  options.rollout = {
    fleet = required types.int;
    steps = option (types.listOf types.int) [ ];
    unit = option (types.enum [
      "percent"
      "hosts"
    ]) "percent";
    pause = duration 0;
    approvals = option (types.listOf types.int) [ ];
  };

  options.addons.rollout = output {
    updated = lib.unique totals;
    pause = cfg.pause;
    approvals = map (step: step - 1) cfg.approvals;
  };
}
