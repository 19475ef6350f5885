{
  lib,
  util,
  registry,
  packages,
  ...
}:
let

  # Each maintainer gets a ticket for the package, and the lowest reviews. So few reviewers change when a team does.
  reviewer =
    name: package:
    let
      ticket =
        person:
        util.hashes.bucket 1000 [
          name
          person.handle
        ];
    in
    (lib.head (util.lists.rank (person: -ticket person) package.meta.maintainers)).handle;

  owned = lib.filterAttrs (_: package: package.meta.maintainers != [ ]) packages;
in
{
  byPerson = util.graph.invert (
    lib.mapAttrs (_: package: lib.catAttrs "handle" package.meta.maintainers) packages
  );
  reviewers = lib.mapAttrs reviewer owned;
  orphans = lib.subtractLists (lib.attrNames owned) (lib.attrNames packages);
}
