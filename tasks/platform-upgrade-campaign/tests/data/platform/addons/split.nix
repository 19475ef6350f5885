{
  config,
  lib,
  serviceName,
  units,
  ...
}:
let
  inherit (lib) types;
  inherit (units) option output sum;
  cfg = config.split;

  live = lib.filterAttrs (_: weight: weight > 0) cfg.backends;
  shares = builtins.mapAttrs (_: weight: weight * 100 / sum (builtins.attrValues live)) live;
  primary = lib.foldl' (
    best: name: if live.${name} > live.${best} then name else best
  ) (builtins.head (builtins.attrNames live)) (builtins.attrNames live);
  rest = 100 - sum (builtins.attrValues shares);
in
{
  options.split = {
    backends = option (types.attrsOf types.int) { };
    sticky = option types.bool false;
    mirror = option (types.nullOr types.str) null;
  };

  options.addons.split = output ({
    percent = shares // {
      ${primary} = shares.${primary} or 0 + rest;
    };
    cookie =
      if cfg.sticky && builtins.length (builtins.attrNames live) > 1 then
        "${serviceName}-backend"
      else
        null;
    mirrors = lib.optionalAttrs (cfg.mirror != null) { ${cfg.mirror} = shares.${primary} + rest; };
  });
}
