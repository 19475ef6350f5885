# Stands in for nixpkgs' module of this name. Nothing reads the maintainers.
{ lib, ... }:
{
  options.meta = lib.mkOption { type = lib.types.raw; };
}
