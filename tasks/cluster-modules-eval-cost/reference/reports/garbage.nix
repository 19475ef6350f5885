# What the garbage collector would take with each deletion. An object goes when it has owners and all are gone,
# unless it has a finalizer. Owners are older than what they own, and some are gone already.
{ lib, site, ... }:
let
  inherit (site.live.ownership) objects deletions;
  byUid = lib.listToAttrs (
    map (object: {
      name = object.uid;
      value = object;
    }) objects
  );
  losses =
    deleted:
    let
      stays = lib.mapAttrs (
        uid: object:
        uid != deleted
        && (
          object.owners == [ ]
          || object.finalizer or false
          || lib.any (owner: stays.${owner} or false) object.owners
        )
      ) byUid;
    in
    lib.filter (object: !stays.${object.uid}) objects;
in
lib.genAttrs deletions (
  deleted: lib.mapAttrs (_: lib.length) (lib.groupBy (object: object.kind) (losses deleted))
)
