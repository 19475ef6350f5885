{
  lib,
  util,
  registry,
  packages,
  ...
}:
let
  maintainedBy =
    person:
    lib.attrNames (
      lib.filterAttrs (
        _: package: lib.any (other: other.handle == person.handle) package.meta.maintainers
      ) packages
    );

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
    (lib.head (lib.sort (a: b: ticket a < ticket b) package.meta.maintainers)).handle;

  owned = lib.filterAttrs (_: package: package.meta.maintainers != [ ]) packages;
in
{
  byPerson = util.attrs.compact (
    lib.listToAttrs (
      map (person: lib.nameValuePair person.handle (maintainedBy person)) registry.people.all
    )
  );
  reviewers = lib.mapAttrs reviewer owned;
  orphans = lib.subtractLists (lib.attrNames owned) (lib.attrNames packages);
}
