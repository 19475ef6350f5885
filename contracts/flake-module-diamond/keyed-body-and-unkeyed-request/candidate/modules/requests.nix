{ lib, ... }:
{
  options.requests = lib.mkOption { type = lib.types.listOf lib.types.raw; };
  options.fleet.agreed = lib.mkOption { type = lib.types.attrsOf lib.types.raw; };
}
