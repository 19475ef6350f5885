{ config, lib, options, ... }:
let
  inherit (lib) mkOption types;
  cfg = config.relay;
  layersOf = import ./layers.nix { inherit lib; cfg = cfg // { defaults = restored options.relay.defaults; }; };
  resolve = import ./resolve.nix { inherit lib; };

  settings = mkOption {
    type = lib.mkOptionType {
      name = "relaySettings";
      check = value: lib.isAttrs value || lib.isFunction value;
      merge = _: lib.getValues;
    };
    default = { };
  };
  restored =
    option:
    # The definitions are checked against the type only when the value is read.
    builtins.seq option.value (
      map (it: lib.mkOverride option.highestPrio (if it ? priority then lib.mkOrder it.priority it.value else it.value)) option.definitionsWithLocations
    );
  keepsDefinitions = { options, ... }: {
    options.definitions = mkOption { type = types.raw; default = restored options.settings; };
  };
  names = mkOption {
    type = types.listOf types.str;
    default = [ ];
  };
  named =
    module:
    mkOption {
      type = types.attrsOf (types.submodule [ module keepsDefinitions ]);
      default = { };
    };

  instance =
    { config, name, ... }:
    {
      options = {
        inherit settings;
        enable = mkOption {
          type = types.bool;
          default = true;
        };
        profiles = names;
        role = mkOption {
          type = types.nullOr types.str;
          default = null;
        };
        resolved = mkOption {
          type = types.raw;
          readOnly = true;
        };
      };
      config.resolved = resolve name (layersOf config);
    };
in
{
  imports = [ ./outputs.nix ];

  options.relay = {
    defaults = settings;
    profiles = named {
      options = {
        inherit settings;
        extends = names;
      };
    };
    roles = named {
      options = {
        inherit settings;
        profiles = names;
      };
    };
    instances = named instance;
  };
}
