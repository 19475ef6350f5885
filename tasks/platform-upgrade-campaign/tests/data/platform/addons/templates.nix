{
  config,
  lib,
  serviceName,
  site,
  units,
  ...
}:
let
  inherit (lib) types;
  inherit (units) option output;
  cfg = config.templates;

  show =
    value:
    if builtins.isBool value then
      (if value then "yes" else "no")
    else if builtins.isList value then
      lib.concatMapStringsSep ", " show value
    else
      toString value;
  values = {
    service = serviceName;
    inherit (site) domain;
  }
  // cfg.values;
  pass = builtins.replaceStrings (map (key: "@${key}@") (builtins.attrNames values)) (
    map show (builtins.attrValues values)
  );
  fill =
    text:
    lib.concatMapStrings (line: line + "\n") (
      builtins.filter (line: line != "" && !lib.hasPrefix "#" line) (
        lib.splitString "\n" (pass (pass text))
      )
    );
in
{
  options.templates = {
    values = option (types.attrsOf types.anything) { };
    texts = option (types.attrsOf types.lines) { };
  };

  options.addons.templates = output (builtins.mapAttrs (_: fill) cfg.texts);
}
