{
  lib,
  util,
  systems,
  registry,
  ...
}:
let
  complete = registry.memoMeta (
    given:
    let
      license = given.license or "LicenseRef-Proprietary";
    in
    given
    // {
      inherit license;
      description = given.description or "";
      licenses = map registry.licences.find (util.spdx.ids license);
      unfree = !registry.licences.isFree license;
      maintainers = registry.people.resolve (given.maintainers or [ ]);
      platforms =
        (if given ? badPlatforms then lib.subtractLists (systems.expand given.badPlatforms) else lib.id)
          (systems.expand (given.platforms or [ "all" ]));
    }
  );
in
attrs:
complete attrs.meta or { }
// {
  advisories = registry.advisoriesFor attrs.pname attrs.version;
  mainProgram = attrs.meta.mainProgram or (lib.head (attrs.programs or [ ] ++ [ null ]));
}
