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

  options.nixpkgs.finalArguments = lib.mkOption {
    type = lib.types.lazyAttrsOf lib.types.raw;
    default = { };
  };

  config._module.args.pkgs = (host.pkgs or (import ../pkgs { inherit lib; })).extend (
    lib.composeManyExtensions (
      cfg.overlays
      ++ [
        (
          _: prev:
          lib.mapAttrs (name: change: prev.${name}.override (change prev.${name})) cfg.finalArguments
          // {
            allowedUnfree = prev.allowedUnfree ++ cfg.allowedUnfree;
          }
        )
      ]
    )
  );
}
