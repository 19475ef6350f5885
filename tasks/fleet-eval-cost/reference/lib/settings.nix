{ lib, util }:
rec {
  merge =
    earlier: later:
    if lib.isAttrs earlier && lib.isAttrs later then
      let
        merged =
          earlier
          // later
          // lib.mapAttrs (name: merge earlier.${name}) (builtins.intersectAttrs earlier later);
      in
      if lib.elem null (lib.attrValues merged) then
        lib.filterAttrs (_: value: value != null) merged
      else
        merged
    else if lib.isList earlier && lib.isList later then
      lib.unique (earlier ++ later)
    else
      later;

  mergeAll = lib.foldl' merge { };
}
