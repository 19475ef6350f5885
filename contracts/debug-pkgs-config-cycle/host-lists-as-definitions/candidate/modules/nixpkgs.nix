{
  config,
  host,
  lib,
  ...
}:
let
  cfg = config.nixpkgs;
in
{
  options.nixpkgs = {
    overlays = lib.mkOption {
      type = lib.types.listOf lib.types.raw;
      default = [ ];
    };
    allowedUnfree = lib.mkOption {
      type = lib.types.listOf lib.types.str;
      default = [ ];
    };
  };

  config = {
    nixpkgs = lib.mkIf (host != null) {
      overlays = lib.mkOrder (-1000) host.config.nixpkgs.overlays;
      inherit (host.config.nixpkgs) allowedUnfree;
    };
    _module.args.pkgs = import ../pkgs {
      inherit lib;
      inherit (cfg) allowedUnfree overlays;
    };
  };
}
