{ lib, units, ... }:
let
  inherit (lib) types;
  inherit (units) option required;
in
{
  options.jobs = units.named {
    options = {
      command = required (types.listOf types.str);
      hour = option (types.nullOr (types.ints.between 0 23)) null;

      weekday = option (types.nullOr (types.ints.between 0 6)) null;
      exclusive = option types.bool false;
      deadline = option types.int 60;
    };
  };
}
