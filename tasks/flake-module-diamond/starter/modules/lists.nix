{ lib, ... }:
let
  listOption =
    type:
    lib.mkOption {
      type = lib.types.listOf type;
      default = [ ];
    };
in
{
  options.fleet = {
    units = listOption lib.types.str;
    openPorts = listOption lib.types.port;
    logSources = listOption lib.types.str;
  };
}
