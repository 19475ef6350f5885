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
      port = option (types.nullOr types.port) config.http.port;
      interval = units.duration "10s";
      attempts = option types.ints.positive 3;
    };
    metrics.enable = option types.bool (config.ports ? metrics);
    log = {
      level = option (types.enum [
        "debug"
        "info"
        "warn"
        "error"
      ]) "info";
      sample = option (types.ints.between 1 100) 100;
      redact = option (types.listOf types.str) [
        "password"
        "token"
      ];
    };
    alerts = units.named {
      options = {
        metric = required types.str;
        threshold = required types.int;
        direction = option (types.enum [
          "rising"
          "falling"
        ]) "rising";
        window = units.duration "5m";
        notify = option (types.enum [
          "ticket"
          "pager"
        ]) "ticket";
      };
    };
  };
}
