{ lib }:
name: layers:
let
  inherit (lib) types;
  schema = import ./schema.nix { inherit types; };

  value = types.nullOr (
    types.oneOf [
      types.bool
      types.int
      types.str
      types.package
      (types.listOf value)
      (types.attrsOf value)
    ]
  );

  base = {
    freeformType = types.attrsOf value;
    options = lib.mapAttrsRecursiveCond (it: !lib.isOptionType it) (
      _: type:
      lib.mkOption {
        type = types.nullOr type;
        default = null;
      }
    ) schema;
  };

  priorities = {
    default = 400;
    profile = 300;
    role = 200;
    host = 100;
  };

  toModule =
    layer: definition:
    { config, ... }:
    {
      _file = "the ${layer} layer of ${name}";
      config = lib.mkOverride priorities.${layer} (
        lib.toFunction definition {
          inherit name;
          settings = config;
        }
      );
    };

  modules = lib.concatLists (lib.mapAttrsToList (layer: map (toModule layer)) layers);
in
(lib.evalModules { modules = [ base ] ++ modules; }).config
