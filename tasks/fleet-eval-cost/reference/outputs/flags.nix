# The feature flags that are on, by the host's roles and tags.
{
  lib,
  util,
  fleet,
}:
let
  tests = lib.mapAttrs (_: util.condition.holds) fleet.inventory.flags;
in
host:
util.text.lines (
  lib.attrNames (lib.filterAttrs (_: test: test (host.roles ++ host.facts.tag)) tests)
)
