{ config, lib, ... }:
let
  inherit (lib) mkOption types;
  cfg = config.nixpkgs;

  pkgs =
    if cfg.overlays == [ ] && cfg.config == { } then
      cfg.pkgs
    else
      (cfg.pkgs.appendOverlays cfg.overlays).withConfig cfg.config;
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
