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

  imitations = known: lib.filter (name: name != known && skeleton name == skeleton known) names;
in
lib.filterAttrs (_: found: found != [ ]) (lib.genAttrs settings.wellKnown imitations)
