{
  lib,
  util,
  registry,
  available,
  ...
}:
let
  inherit (registry) licences;
  programs = lib.filterAttrs (_: package: package.meta.mainProgram != null) available;

  notice =
    package:
    let
      works = lib.concatMap (
        each:
        [
          {
            name = each.pname;
            inherit (each.meta) license;
          }
        ]
        ++ each.crates or [ ]
      ) package.closure;
      uses = lib.concatMap (
        work:
        map (licence: {
          key = licence.title;
          value = work.name;
        }) (licences.elect work.license)
      ) works;
      paragraph =
        title: names:
        lib.concatLines (
          util.text.wrap 72 "Under the ${title}: ${lib.concatStringsSep ", " (util.lists.sorted names)}."
        );
    in
    {
      text = lib.concatStringsSep "\n" (lib.mapAttrsToList paragraph (util.attrs.collect uses));
      mustOfferSource = lib.any (
        work: lib.any (licence: licence.copyleft > 0) (licences.elect work.license)
      ) works;
    };
in
lib.mapAttrs (_: notice) programs
