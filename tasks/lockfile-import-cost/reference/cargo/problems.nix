{
  lib,
  util,
  lock,
}:
let
  ofCrate =
    id: crate:
    map (message: "${id}: ${message}") (
      lib.optional (!crate.isIndexed) "is not in the index"
      ++ lib.optional (!crate.isRoot && !crate.hasChecksum) "has no valid checksum"
      ++ lib.optional (lib.length lock.copies.${id} > 1) "is locked twice"
      ++ map (edge: "${edge.name} ${edge.req} is not locked") (
        lib.filter (edge: edge.to == null) crate.edges
      )
    );

  sameLibrary =
    { first, second }:
    lib.optional (
      first.links != null && first.links == second.links
    ) "${first.name} and ${second.name} both link ${first.links}";
in
lib.concatLists (lib.mapAttrsToList ofCrate lock.crates)
++ lib.concatMap sameLibrary (
  util.lists.pairs (lib.filter (crate: crate.links != null) (lib.attrValues lock.crates))
)
