{ lib, site, ... }:
lib.fix (
  util:
  lib.mapAttrs (_: file: import file { inherit lib util site; }) {
    cfg = ./cfg.nix;
    drv = ./drv.nix;
    paths = ./paths.nix;
    platform = ./platform.nix;
    scope = ./scope.nix;
    sets = ./sets.nix;
  }
)
