{ types }:
{
  port = types.port;
  workers = types.ints.positive;
  listen = types.listOf types.str;
  log.level = types.enum [
    "debug"
    "info"
    "warn"
  ];
  tls.enable = types.bool;
}
