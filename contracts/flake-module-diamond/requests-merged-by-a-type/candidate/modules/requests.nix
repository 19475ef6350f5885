{ config, lib, options, ... }:
let
  worker = options.fleet.workers.type.nestedTypes.elemType;
  same = lib.mkOptionType {
    name = "same";
    merge = loc: defs: lib.mergeEqualOption loc (map (def: def // { value = (lib.mergeDefinitions loc worker [ def ]).mergedValue; }) defs);
  };
  asked = lib.foldl' lib.mergeAttrs { } options.fleet.asked.definitions;
  each = f: lib.mkMerge (map f (lib.attrNames asked));
in
{
  imports = [ ./workers.nix ];
  options.fleet.asked = lib.mkOption { type = lib.types.attrsOf same; };
  config.accounts = each (name: [ "worker-${name}" ]);
  config.fleet.units = each (name: [ "worker-${name}" ]);
  config.fleet.workers = asked;
  config.fleet.openPorts = each (name: lib.remove null [ config.fleet.workers.${name}.port ]);
}
