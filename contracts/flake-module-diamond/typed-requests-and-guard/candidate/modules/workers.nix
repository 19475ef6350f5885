{ config, lib, ... }:
let
  inherit (lib) mkOption types;
  same = mkOption {
    type = lib.mkOptionType {
      name = "same";
      merge = lib.mergeEqualOption;
    };
  };
  each = f: lib.mkMerge (lib.mapAttrsToList f config.fleet.asked);
in
{
  options.fleet.workers = mkOption {
    default = { };
    type = types.attrsOf (
      types.submodule {
        options = {
          command = mkOption { type = types.listOf types.str; };
          port = mkOption { type = types.nullOr types.port; };
          concurrency = mkOption { type = types.ints.positive; };
          environment = mkOption { type = types.attrsOf types.str; };
        };
      }
    );
  };
  options.fleet.asked = mkOption {
    type = types.attrsOf (types.submodule { options = lib.genAttrs [ "command" "port" "concurrency" "environment" ] (_: same); });
  };
  config.accounts = each (name: _: [ "worker-${name}" ]);
  config.fleet.units = each (name: _: [ "worker-${name}" ]);
  config.fleet.workers = config.fleet.asked;
  config.fleet.openPorts = each (name: _: let inherit (config.fleet.workers.${name}) port; in lib.optional (port != null) port);
}
