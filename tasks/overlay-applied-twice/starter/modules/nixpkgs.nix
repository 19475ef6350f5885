{ config, lib, ... }:
let
  inherit (lib) mkOption types;
  cfg = config.nixpkgs;

  pkgs =
    if cfg.pkgs != null && cfg.config == { } then
      cfg.pkgs.appendOverlays cfg.overlays
    else
      import ../pkgs { inherit (cfg) config overlays; };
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
