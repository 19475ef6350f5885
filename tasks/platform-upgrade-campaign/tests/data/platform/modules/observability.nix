{
  config,
  lib,
  units,
  ...
}:
let
  inherit (lib) types;
  inherit (units) option required;
in
{
  options = {
    health = {
      path = option (types.nullOr types.str) null;
      port = option (types.nullOr types.port) (config.ports.admin or config.http.port);
      interval = option types.int 10;
      retries = option types.int 2;
    };
    metrics.enable = option types.bool false;
    log = {
      level = option (types.enum [
        "debug"
        "info"
        "warning"
        "error"
      ]) "info";
      sample = option types.int 1;
      redact = option (types.listOf types.str) [ ];
    };
    alerts = units.named {
      options = {
        metric = required types.str;
        above = option (types.nullOr types.int) null;
        below = option (types.nullOr types.int) null;
        window = option types.int 5;
        page = option types.bool false;
      };
    };
  };
}
