{ lib, units, ... }:
let
  inherit (lib) types;
  inherit (units) option;
in
{
  options = {
    replicas = option (units.combined lib.max) 1;
    placement = {
      spread = option types.bool false;
      avoid = option (types.listOf types.str) [ ];
    };
    resources = {
      memory = option (units.combined builtins.add) 256;
      cpu = option (units.combined builtins.add) 100;
      openFiles = option (units.combined lib.max) 1024;
    };
  };
}
