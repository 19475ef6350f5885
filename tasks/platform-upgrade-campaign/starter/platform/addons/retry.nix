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
    sorted
    ;
  cfg = config.retry;

  from =
    left: spent: delay:
    let
      wait = lib.min cfg.cap delay;
    in
    if left == 0 || spent + wait > cfg.budget then
      [ ]
    else
      [ wait ] ++ from (left - 1) (spent + wait) (delay + delay * cfg.growth / 100);
  delays = from (cfg.attempts - 1) 0 cfg.first;
  statuses = cfg.on ++ lib.optional cfg.throttled 429;
in
{
  options.retry = {
    attempts = option types.int 3;
    first = duration "1s";
    growth = option types.int 100;
    cap = duration (16 * cfg.first);
    budget = duration "5m";
    on = option (types.listOf types.int) [
      500
      502
      503
      504
    ];
    throttled = option types.bool (config.http.rateLimit.requests != null);
  };

  options.addons.retry = output {
    inherit delays;
    statuses = sorted statuses;
  };
}
