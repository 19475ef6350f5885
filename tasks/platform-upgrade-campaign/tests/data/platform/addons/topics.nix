{
  config,
  lib,
  site,
  units,
  ...
}:
let
  inherit (lib) types;
  inherit (units) named option output;
  cfg = config.topics;

  zones = builtins.length site.zones;
  topic =
    name: it:
    let
      full = if lib.hasInfix "." name then name else "${config.owner}.${name}";
      main = {
        partitions = if it.ordered then 1 else (it.partitions + zones - 1) / zones * zones;
        copies = lib.min 3 zones;
        retention = if it.compact then null else it.hours * 3600000;
      };
    in
    {
      ${full} = main;
    }
    // lib.optionalAttrs it.deadLetters {
      "${full}.dead" = main // {
        partitions = 1;
        retention = 14 * 86400000;
      };
    };
in
{
  options.topics = {
    declared = named {
      options = {
        partitions = option types.int 1;
        ordered = option types.bool false;
        hours = option types.int 168;
        compact = option types.bool false;
        deadLetters = option types.bool false;
      };
    };
  };

  options.addons.topics = output (lib.concatMapAttrs topic cfg.declared);
}
