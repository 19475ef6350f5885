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
    size
    ;
  cfg = config.buckets;

  bucket =
    name: it:
    lib.nameValuePair "${cfg.prefix}-${name}" {
      moves = builtins.listToAttrs (map (stage: lib.nameValuePair stage.class stage.days) it.stages);
      inherit (it) expires;
      quota = if it.quota == 0 then null else it.quota;
      versions = it.oldVersions + 1;
    };
in
{
  options.buckets = {
    prefix = option types.str site.name;
    named = named {
      options = {
        stages = records {
          class = required types.str;
          days = required types.int;
        };
        expires = option (types.nullOr types.int) null;
        oldVersions = option types.int 0;
        quota = size 0;
      };
    };
  };

  options.addons.buckets = output (lib.mapAttrs' bucket cfg.named);
}
