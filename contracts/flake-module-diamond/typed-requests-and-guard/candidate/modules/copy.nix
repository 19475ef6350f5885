{ lib, ... }:
{
  options.fleet.copy = lib.mkOption { type = lib.types.str; };
}
