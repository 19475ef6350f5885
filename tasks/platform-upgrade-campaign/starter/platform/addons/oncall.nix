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
    option
    output
    records
    required
    ;
  cfg = config.oncall;

  round =
    index:
    lib.concatMap (
      level:
      map (who: {
        minute = level.wait + index * cfg.every;
        who = lib.optionalString (!level.external) "${config.owner}-" + who;
        by = if level.wait >= cfg.phoneFrom && cfg.phones then "phone" else "chat";
      }) level.who
    ) cfg.levels;
  calls = lib.concatMap round (lib.range 0 (cfg.rounds - 1));
in
{
  options.oncall = {
    levels = records {
      who = required (types.listOf types.str);
      wait = option types.int 0;
      external = option types.bool false;
    };
    rounds = option types.int 1;
    every = option types.int 60;
    phoneFrom = option types.int 15;
    phones = option types.bool (site.tier == "production");
  };

  options.addons.oncall = output calls;
}
