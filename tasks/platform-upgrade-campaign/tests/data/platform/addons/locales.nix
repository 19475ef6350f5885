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

  parents =
    tag:
    let
      parts = lib.splitString "-" tag;
    in
    lib.genList (cut: lib.concatStringsSep "-" (lib.take (builtins.length parts - cut) parts)) (
      builtins.length parts
    );
  chain = tag: parents tag ++ lib.optionals (cfg.borrow ? ${tag}) (chain cfg.borrow.${tag});
  lookup =
    tag:
    builtins.filter (it: builtins.elem it cfg.translated) (lib.unique (chain tag ++ [ cfg.default ]));
in
{
  options.locales = {
    offered = option (types.listOf types.str) cfg.translated;
    translated = option (types.listOf types.str) [ ];
    borrow = option (types.attrsOf types.str) { };
    default = option types.str (builtins.head cfg.translated);
  };

  options.addons.locales = output (lib.genAttrs cfg.offered lookup);
}
