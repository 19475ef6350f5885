{
  config,
  lib,
  units,
  ...
}:
let
  inherit (lib) types;
  inherit (units) option output;
  cfg = config.locales;

  lookup =
    tag:
    lib.unique (
      builtins.filter (it: builtins.elem it cfg.translated) (
        [ tag ] ++ lib.toList (cfg.borrow.${tag} or (builtins.head (lib.splitString "-" tag)))
      )
      ++ lib.optional (cfg.default != null) cfg.default
    );
in
{
  options.locales = {
    offered = option (types.listOf types.str) (builtins.filter (lib.hasInfix "-") cfg.translated);
    translated = option (types.listOf types.str) [ ];
    borrow = option (types.attrsOf (types.either types.str (types.listOf types.str))) { };
    default = option (types.nullOr types.str) "en";
  };

  options.addons.locales = output (lib.genAttrs cfg.offered lookup);
}
