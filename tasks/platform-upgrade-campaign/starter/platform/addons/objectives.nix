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
    records
    required
    sorted
    ;
  cfg = config.objectives;

  allowed =
    if cfg.errorsPerMillion != null then
      cfg.errorsPerMillion
    else
      lib.foldl' (left: _: left / 10) 1000000 (lib.range 1 cfg.nines);
in
{
  options.objectives = {
    nines = option types.int (if config.http.exposure == "edge" then 4 else 3);
    errorsPerMillion = option (types.nullOr types.int) null;
    weeks = option types.int 4;
    period = duration (cfg.weeks * 604800000);
    slow = records {
      perThousand = required types.int;
      over = duration "1s";
    };
    failures = option (types.listOf types.int) [
      500
      502
      503
      504
    ];
  };

  options.addons.objectives = output {
    errorsPerMillion = allowed;
    period = cfg.period;
    slowPerThousand = builtins.listToAttrs (
      map (it: lib.nameValuePair (toString it.over) it.perThousand) cfg.slow
    );
    failures = sorted cfg.failures;
  };
}
