{ lib, units, ... }:
let
  inherit (lib) types;
  inherit (units) option;
in
{
  options = {
    replicas = option types.ints.unsigned 1;
    placement = {
      spread = option types.bool false;
      zones = option (types.nullOr (types.listOf types.str)) null;
    };
    resources = {
      memory = units.size "256Mi";
      milliCpu = option types.ints.positive 1000;
      openFiles = option types.ints.positive 1024;
    };
  };
}
