{ lib }:
lib.fix (
  util:
  lib.mapAttrs (_: file: import file { inherit lib util; }) {
    cfg = ./cfg.nix;
    drv = ./drv.nix;
    paths = ./paths.nix;
    platform = ./platform.nix;
    scope = ./scope.nix;
    sets = ./sets.nix;
  }
)
