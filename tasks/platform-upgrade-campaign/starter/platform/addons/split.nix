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

  shares = cfg.backends;
  inherit (cfg) primary;
  rest = 100 - sum (builtins.attrValues shares);
in
{
  options.split = {
    backends = option (types.attrsOf types.int) { };
    primary = option types.str serviceName;
    cookie = option (types.nullOr types.str) null;
    mirrors = option (types.attrsOf types.int) { };
  };

  options.addons.split = output (
    assert lib.assertMsg (rest >= 0) "${serviceName}: more than all of the traffic is assigned";
    {
      percent = shares // lib.optionalAttrs (rest > 0) { ${primary} = shares.${primary} or 0 + rest; };
      inherit (cfg) cookie mirrors;
    }
  );
}
