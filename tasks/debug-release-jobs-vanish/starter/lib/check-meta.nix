{ lib, platform }:

meta:
let
  listed = lib.elem platform.system;
in
{
  broken = meta.broken or false;
  unsupported = !listed (meta.platforms or [ platform.system ]) || listed (
    meta.badPlatforms or [ ]
  );
}
