# The feature flags that are on, by the host's roles and tags.
{
  lib,
  util,
  fleet,
}:

host:
util.text.lines (
  lib.attrNames (
    lib.filterAttrs (_: util.condition.holds (host.roles ++ host.facts.tag)) fleet.inventory.flags
  )
)
