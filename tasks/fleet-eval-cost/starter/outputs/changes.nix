# What this inventory changes in the lists that were last deployed.
{
  lib,
  util,
  fleet,
}:
let
  inherit (fleet.inventory) deployed;
  current = {
    hosts = lib.catAttrs "name" fleet.inventory.hosts;
    services = lib.catAttrs "name" fleet.services;
    users = lib.catAttrs "name" fleet.inventory.users;
  };
in
lib.mapAttrs (kind: util.diff.lines deployed.${kind} or [ ]) current
