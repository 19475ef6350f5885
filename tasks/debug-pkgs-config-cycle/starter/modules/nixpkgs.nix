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

  config._module.args.pkgs =
    if host == null then
      import ../pkgs {
        inherit lib;
        inherit (cfg) allowedUnfree overlays;
      }
    else
      host.pkgs.extend (lib.composeManyExtensions cfg.overlays);
}
