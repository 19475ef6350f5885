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
    duration
    named
    option
    output
    ;
  cfg = config.topics;

  inherit (config) owner;
  zones = builtins.length site.zones;
  topic = name: it: {
    "${it.namespace}.${name}" = {
      partitions = it.partitions * (if it.perZone then zones else 1);
      inherit (it) copies;
      retention = if it.cleanup == "never" then null else it.retention;
    };
  };
in
{
  options.topics = {
    declared = named (
      { config, ... }:
      {
        options = {
          namespace = option types.str owner;
          partitions = option types.int 1;
          perZone = option types.bool (config.partitions == 1);
          copies = option types.int (if config.cleanup == "never" then zones else lib.min 3 zones);
          retention = duration "7d";
          cleanup = option (types.enum [
            "age"
            "compact"
            "never"
          ]) "age";
        };
      }
    );
  };

  options.addons.topics = output (lib.concatMapAttrs topic cfg.declared);
}
