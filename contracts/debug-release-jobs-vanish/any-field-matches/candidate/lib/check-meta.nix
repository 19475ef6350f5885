{ lib, platform }:

meta:
let
  listed = lib.any (
    entry: if lib.isString entry then entry == platform.system else lib.any (
      field: entry.${field} == platform.${field}
    ) (lib.attrNames entry)
  );
in
{
  broken = meta.broken or false;
  unsupported = !listed (meta.platforms or [ platform.system ]) || listed (
    meta.badPlatforms or [ ]
  );
  excluded = !listed (meta.hydraPlatforms or [ platform.system ]);
}
