# How much smaller a closure would be without each of its paths, and all that only that path needs.
{ lib, util, ... }:
roots:
let
  inherit (util.drv) closure totalSize;
  contents = closure "references" roots;
  without =
    dropped:
    let
      visit =
        seen: drv:
        if drv.outPath == dropped.outPath || seen ? ${drv.outPath} then
          seen
        else
          lib.foldl' visit (seen // { ${drv.outPath} = drv; }) drv.references;
    in
    lib.attrValues (lib.foldl' visit { } roots);
  saving = drv: totalSize contents - totalSize (without drv);
in
map (drv: "${drv.name}: ${toString (saving drv)}") (
  lib.filter (drv: saving drv > drv.size) contents
)
