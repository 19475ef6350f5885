{
  lib,
  util,
  systems,
  registry,
  ...
}:
attrs:
let
  given = attrs.meta or { };
  license = given.license or "LicenseRef-Proprietary";
in
given
// {
  inherit license;
  description = given.description or "";
  licenses = map registry.licences.find (util.spdx.ids license);
  unfree = !registry.licences.isFree license;
  maintainers = registry.people.resolve (given.maintainers or [ ]);
  platforms = lib.subtractLists (systems.expand (given.badPlatforms or [ ])) (
    systems.expand (given.platforms or [ "all" ])
  );
  advisories = registry.advisoriesFor attrs.pname attrs.version;
  mainProgram = given.mainProgram or (lib.head (attrs.programs or [ ] ++ [ null ]));
}
