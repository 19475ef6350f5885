# How much smaller a closure would be without each of its paths, and all that only that path needs.
{ lib, util, ... }:
roots:
let
  inherit (util.drv) closure totalSize;
  contents = closure "references" roots;
  referrers = builtins.groupBy (edge: edge.to) (
    map (drv: {
      to = drv.outPath;
      through = { };
    }) roots
    ++ lib.concatMap (
      drv:
      map (next: {
        to = next.outPath;
        through = gates.${drv.outPath};
      }) drv.references
    ) contents
  );
  # The paths that lie on every way to a path.
  gates = lib.mapAttrs (
    path: edges:
    let
      ways = lib.catAttrs "through" edges;
    in
    lib.foldl' builtins.intersectAttrs (lib.head ways) ways // { ${path} = true; }
  ) referrers;
  savings = lib.zipAttrsWith (_: util.sets.sum) (
    map (drv: lib.mapAttrs (_: _: drv.size) gates.${drv.outPath}) contents
  );
  saving = drv: savings.${drv.outPath};
in
map (drv: "${drv.name}: ${toString (saving drv)}") (
  lib.filter (drv: saving drv > drv.size) contents
)
