{
  config,
  lib,
  extendModules,
  present,
  ...
}:
let
  fromParent = {
    specialisations = lib.mkForce { };
  };
in
{
  options = {
    specialisations = lib.mkOption {
      type = lib.types.lazyAttrsOf lib.types.deferredModule;
      default = { };
    };
    system.specialisations = lib.mkOption {
      type = lib.types.lazyAttrsOf lib.types.raw;
      readOnly = true;
    };
  };

  config.system.specialisations = lib.mapAttrs (
    _: module:
    present (extendModules {
      modules = [
        fromParent
        module
      ];
    })
  ) config.specialisations;
}
