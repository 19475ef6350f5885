# Gives each image its layers: the base, one for each of the largest paths, the other packages, and
# the rest of the application.
{ lib, limits, ... }:
let
  keyed = map (item: {
    key = item.outPath;
    inherit item;
  });

  closureOf =
    roots:
    lib.catAttrs "item" (
      builtins.genericClosure {
        startSet = keyed roots;
        operator = { item, ... }: keyed item.references;
      }
    );

  pathsOf = lib.catAttrs "outPath";

  without =
    unwanted:
    let
      paths = pathsOf unwanted;
    in
    lib.filter (item: !lib.elem item.outPath paths);

  layersOf =
    image:
    let
      base = closureOf image.base;
      bySize = lib.sort (a: b: a.size > b.size) (without base (closureOf image.contents));
      large = lib.take (limits.layers - 3) bySize;
      small = lib.drop (limits.layers - 3) bySize;
      packages = without image.application small;
    in
    map pathsOf (
      lib.filter (layer: layer != [ ]) (
        [ base ]
        ++ map lib.singleton large
        ++ [
          packages
          (without packages small)
        ]
      )
    );
in
lib.mapAttrs (_: layersOf)
