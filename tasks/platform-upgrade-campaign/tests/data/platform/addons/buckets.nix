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
    named
    option
    output
    records
    required
    ;
  cfg = config.buckets;

  ages =
    stages:
    lib.foldl'
      (done: stage: {
        at = done.at + stage.days;
        moves = done.moves // lib.optionalAttrs (stage.class != "hot") { ${stage.class} = done.at; };
      })
      {
        at = 0;
        moves = { };
      }
      stages;
  bucket =
    name: it:
    lib.nameValuePair "${site.name}-${builtins.replaceStrings [ "_" ] [ "-" ] name}" {
      inherit (ages it.stages) moves;
      expires = if it.stages == [ ] || it.keep then null else (ages it.stages).at;
      quota = if it.quota == null then null else it.quota * 1000000000;
      versions = if it.keep then 10 else 1;
    };
in
{
  options.buckets = {
    named = named {
      options = {
        stages = records {
          class = required types.str;
          days = required types.int;
        };
        keep = option types.bool false;
        quota = option (types.nullOr types.int) null;
      };
    };
  };

  options.addons.buckets = output (lib.mapAttrs' bucket cfg.named);
}
