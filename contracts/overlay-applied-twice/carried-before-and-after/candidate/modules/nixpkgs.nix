{
  config,
  lib,
  inheritedPkgs,
  ...
}:
let
  inherit (lib) mkOption types;
  cfg = config.nixpkgs;

  base = if cfg.pkgs != null then cfg.pkgs else inheritedPkgs;
  configured = if cfg.config == { } then base else base.withConfig cfg.config;
  pkgs = if cfg.overlays == [ ] then configured else configured.appendOverlays cfg.overlays;
in
{
  options = {
    nixpkgs.pkgs = mkOption {
      type = types.nullOr types.raw;
      default = null;
    };
    nixpkgs.config = mkOption {
      type = types.attrsOf types.raw;
      default = { };
    };
    nixpkgs.overlays = mkOption {
      type = types.listOf types.raw;
      default = [ ];
    };
    system.pkgs = mkOption {
      type = types.raw;
      readOnly = true;
    };
  };

  config = {
    system.pkgs = pkgs;
    _module.args.pkgs = pkgs;
  };
}
