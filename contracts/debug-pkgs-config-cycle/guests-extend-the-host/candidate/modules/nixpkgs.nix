{
  config,
  host,
  lib,
  ...
}:
let
  cfg = config.nixpkgs;
  allow = _: prev: { allowedUnfree = prev.allowedUnfree ++ cfg.allowedUnfree; };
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
    shared = lib.mkOption { type = lib.types.raw; };
  };

  config = {
    nixpkgs.shared = (if host == null then import ../pkgs { inherit lib; } else host.config.nixpkgs.shared).extend (
      lib.composeManyExtensions (cfg.overlays ++ [ allow ])
    );
    _module.args.pkgs = lib.mkDefault cfg.shared;
  };
}
