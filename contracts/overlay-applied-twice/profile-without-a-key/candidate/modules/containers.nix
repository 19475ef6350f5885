{
  config,
  lib,
  pkgs,
  evalMachine,
  ...
}:
{
  options = {
    containers = lib.mkOption {
      type = lib.types.lazyAttrsOf lib.types.deferredModule;
      default = { };
    };
    system.containers = lib.mkOption {
      type = lib.types.lazyAttrsOf lib.types.raw;
      readOnly = true;
    };
  };

  config.system.containers = lib.mapAttrs (
    _: module: evalMachine pkgs [ module ]
  ) config.containers;
}
