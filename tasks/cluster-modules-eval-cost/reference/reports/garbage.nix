# What the garbage collector would take with each deletion. An object goes when it has owners and all are gone,
# unless it has a finalizer. Owners are older than what they own, and some are gone already.
{ lib, site, ... }:
let
  inherit (site.live.ownership) objects deletions;
  sweep =
    left:
    let
      alive = lib.groupBy (object: object.uid) left;
    in
    lib.filter (
      object:
      object.owners == [ ] || object.finalizer or false || lib.any (owner: alive ? ${owner}) object.owners
    ) left;
  survivors = deleted: lib.converge sweep (lib.filter (object: object.uid != deleted) objects);
  losses = deleted: lib.subtractLists (survivors deleted) objects;
in
lib.genAttrs deletions (
  deleted: lib.mapAttrs (_: lib.length) (lib.groupBy (object: object.kind) (losses deleted))
)
