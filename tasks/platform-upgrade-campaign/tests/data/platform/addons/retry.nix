{
  config,
  lib,
  units,
  ...
}:
let
  inherit (lib) types;
  inherit (units) option output sorted;
  cfg = config.retry;

  delays = lib.genList (
    index:
    1000 * lib.min cfg.cap (lib.foldl' (delay: _: delay * cfg.factor) cfg.first (lib.range 1 index))
  ) cfg.count;
  statuses = lib.concatMap (
    it:
    if it == "5xx" then
      [
        500
        502
        503
        504
      ]
    else
      [ it ]
  ) cfg.on;
in
{
  options.retry = {
    count = option types.int 2;
    first = option types.int 1;
    factor = option types.int 2;
    cap = option types.int 60;
    on = option (types.listOf (types.either types.int types.str)) [ "5xx" ];
  };

  options.addons.retry = output {
    inherit delays;
    statuses = sorted statuses;
  };
}
