{
  config,
  lib,
  units,
  ...
}:
let
  inherit (lib) types;
  inherit (units) option output;
  cfg = config.templates;

  values = config.env // cfg.values;
  escape = if cfg.raw then lib.id else builtins.replaceStrings [ "\"" "\\" ] [ "\\\"" "\\\\" ];
  fill =
    text:
    lib.concatMapStrings (
      part: if builtins.isList part then escape (toString values.${builtins.head part}) else part
    ) (builtins.split "@([A-Za-z_]+)@" text);
in
{
  options.templates = {
    values = option (types.attrsOf types.anything) { };
    texts = option (types.attrsOf types.str) { };
    raw = option types.bool false;
  };

  options.addons.templates = output (builtins.mapAttrs (_: fill) cfg.texts);
}
