# Names that could pass for one of the well-known packages.
{
  lib,
  util,
  settings,
  packages,
  ...
}:
with lib;
let
  skeleton = lib.replaceStrings [ "-" "_" "." "0" "1" "rn" ] [ "" "" "" "o" "l" "m" ];
  names = groupBy skeleton (lib.catAttrs "name" packages);

  imitations = known: unique (remove known names.${skeleton known} or [ ]);
in
lib.filterAttrs (_: found: found != [ ]) (lib.genAttrs settings.wellKnown imitations)
