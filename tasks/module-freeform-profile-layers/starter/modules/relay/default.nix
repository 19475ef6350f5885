{ config, lib, ... }:
let
  inherit (lib) mkOption types;
  cfg = config.relay;
  layersOf = import ./layers.nix { inherit lib cfg; };
  resolve = import ./resolve.nix { inherit lib; };

  settings = mkOption {
    type = lib.mkOptionType {
      name = "relaySettings";
      check = value: lib.isAttrs value || lib.isFunction value;
      merge = _: lib.getValues;
    };
    default = { };
  };
  names = mkOption {
    type = types.listOf types.str;
    default = [ ];
  };
  named =
    module:
    mkOption {
      type = types.attrsOf (types.submodule module);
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
