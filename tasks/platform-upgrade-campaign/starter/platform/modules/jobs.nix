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
      clock = option (types.enum [
        "utc"
        "site"
      ]) "utc";
      weekday = option (types.nullOr (types.ints.between 0 6)) null;
      overlap = option (types.enum [
        "allow"
        "skip"
        "queue"
      ]) "allow";
      deadline = units.duration "1h";
    };
  };
}
