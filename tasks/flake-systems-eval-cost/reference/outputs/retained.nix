# How much smaller a closure would be without each of its paths, and all that only that path needs.
{ lib, util, ... }:
roots:
let
  inherit (util.drv) closure totalSize;
  contents = closure "references" roots;
  total = totalSize contents;
  without =
    dropped: util.drv.reach (drv: if drv.key == dropped.key then [ ] else drv.references) roots;
  saving = drv: total - totalSize (without drv) + drv.size;
in
lib.concatMap (
  drv:
  let
    saved = saving drv;
  in
  lib.optional (saved > drv.size) "${drv.name}: ${toString saved}"
) contents
