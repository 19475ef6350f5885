# The feature flags that are on, by the host's roles and tags.
{
  lib,
  util,
  fleet,
}:
let
  flags = lib.mapAttrs (_: util.condition.holds) fleet.inventory.flags;
in
host:
util.text.lines (
  lib.attrNames (lib.filterAttrs (_: holds: holds (host.roles ++ host.facts.tag)) flags)
)
