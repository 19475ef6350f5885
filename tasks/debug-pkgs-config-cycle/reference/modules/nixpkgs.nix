{
  config,
  host,
  lib,
  ...
}:
let
  # An option's lists from the outermost host down to this system.
  inherited =
    option: system:
    lib.optionals (system != null) (inherited option system.host ++ system.config.nixpkgs.${option});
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

  config._module.args.pkgs = import ../pkgs {
    inherit lib;
    allowedUnfree = inherited "allowedUnfree" { inherit config host; };
    overlays = inherited "overlays" { inherit config host; };
  };
}
