{
  config,
  host,
  lib,
  ...
}:
let
  inherit (lib) mkOption types;
  cfg = config.nixpkgs;

  # An option's lists from the outermost host down to this system.
  inherited =
    option: system:
    lib.optionals (system != null) (inherited option system.host ++ system.config.nixpkgs.${option});

  # Any option may read `pkgs`, so options decide the value of an argument, never whether it is passed.
  adjust =
    package: changes:
    let
      accepted = builtins.intersectAttrs (lib.functionArgs package.override) changes;
    in
    package.override (lib.mapAttrs (argument: change: change package.${argument}) accepted);
  adjustments = _: prev: lib.mapAttrs (name: adjust prev.${name}) cfg.local.arguments;
in
{
  options.nixpkgs = {
    overlays = mkOption {
      type = types.listOf types.raw;
      default = [ ];
    };
    allowedUnfree = mkOption {
      type = types.listOf types.str;
      default = [ ];
    };

    # For our own modules: guests do not inherit these, and they compete with nobody's definitions.
    local = {
      arguments = mkOption {
        type = types.attrsOf types.raw;
        default = { };
      };
      allowedUnfree = mkOption {
        type = types.listOf types.str;
        default = [ ];
      };
    };
  };

  config._module.args.pkgs = import ../pkgs {
    inherit lib;
    allowedUnfree = inherited "allowedUnfree" { inherit config host; } ++ cfg.local.allowedUnfree;
    overlays = inherited "overlays" { inherit config host; } ++ [ adjustments ];
  };
}
