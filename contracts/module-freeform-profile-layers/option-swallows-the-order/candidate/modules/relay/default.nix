{
  config,
  lib,
  options,
  ...
}:
let
  inherit (lib) mkOption types;
  cfg = config.relay;
  layersOf = import ./layers.nix { inherit lib cfg; };
  resolve = import ./resolve.nix { inherit lib; };

  # Gathers definitions, and gives them back their priority and order, which count across layers.
  settingsIn =
    option:
    mkOption {
      type = lib.mkOptionType {
        name = "relaySettings";
        check = value: lib.isAttrs value || lib.isFunction value;
        merge = _: lib.getValues;
      };
      apply = map (lib.mkOverride option.highestPrio);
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
    {
      config,
      name,
      options,
      ...
    }:
    {
      options = {
        settings = settingsIn options.settings;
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
    defaults = settingsIn options.relay.defaults;
    profiles = named (
      { options, ... }:
      {
        options = {
          settings = settingsIn options.settings;
          extends = names;
        };
      }
    );
    roles = named (
      { options, ... }:
      {
        options = {
          settings = settingsIn options.settings;
          profiles = names;
        };
      }
    );
    instances = named instance;
  };
}
