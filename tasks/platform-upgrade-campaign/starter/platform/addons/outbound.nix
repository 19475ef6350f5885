{
  config,
  lib,
  units,
  ...
}:
let
  inherit (lib) types;
  inherit (units) option output sorted;
  cfg = config.outbound;

  ports = host: map (port: "${host}:${toString port}");
  targets =
    lib.concatLists (lib.mapAttrsToList ports cfg.hosts)
    ++ map (host: "${host}:443") cfg.https
    ++ lib.optional cfg.database "${config.database.host}:6432";
in
{
  options.outbound = {
    hosts = option (types.attrsOf (types.listOf types.int)) { };
    https = option (types.listOf types.str) [ ];
    database = option types.bool config.database.enable;
  };

  options.addons.outbound = output (sorted targets);
}
