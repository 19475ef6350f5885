# Names that could pass for one of the well-known packages.
{
  lib,
  util,
  settings,
  packages,
  ...
}:
let
  skeleton = lib.replaceStrings [ "-" "_" "." "0" "1" "rn" ] [ "" "" "" "o" "l" "m" ];
  names = lib.unique (lib.catAttrs "name" packages);

  alike = lib.groupBy skeleton names;
  imitations = known: lib.remove known alike.${skeleton known} or [ ];
in
lib.filterAttrs (_: found: found != [ ]) (lib.genAttrs settings.wellKnown imitations)
