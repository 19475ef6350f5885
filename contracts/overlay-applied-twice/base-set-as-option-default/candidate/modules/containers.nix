{
  config,
  lib,
  pkgs,
  evalMachine,
  ...
}:
let
  fromHolder = {
    nixpkgs.pkgs = lib.mkOverride 1400 pkgs;
  };
in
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
    _: module:
    evalMachine [
      fromHolder
      module
    ]
  ) config.containers;
}
