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

  all = lib.concatLists (lib.genList (_: cfg.levels) (cfg.repeat + 1));
  calls =
    (lib.foldl'
      (done: level: {
        at = done.at + level.wait;
        calls =
          done.calls
          ++ map (who: {
            minute = done.at;
            who = if lib.hasPrefix "@" who then lib.removePrefix "@" who else "${config.owner}-${who}";
            by = if done.at == 0 || site.tier != "production" then "chat" else "phone";
          }) level.who;
      })
      {
        at = 0;
        calls = [ ];
      }
      all
    ).calls;
in
{
  options.oncall = {
    levels = records {
      who = required (types.listOf types.str);
      wait = option types.int 15;
    };
    repeat = option types.int 0;
  };

  options.addons.oncall = output calls;
}
