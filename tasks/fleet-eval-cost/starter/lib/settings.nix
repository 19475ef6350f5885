{ lib, util }:
rec {
  merge =
    earlier: later:
    if lib.isAttrs earlier && lib.isAttrs later then
      lib.filterAttrs (_: value: value != null) (
        lib.genAttrs (lib.unique (lib.attrNames earlier ++ lib.attrNames later)) (
          name: if later ? ${name} then merge (earlier.${name} or null) later.${name} else earlier.${name}
        )
      )
    else if lib.isList earlier && lib.isList later then
      lib.unique (earlier ++ later)
    else
      later;

  mergeAll = lib.foldl' merge { };

  lookUp =
    path: default: settings:
    lib.attrByPath (util.text.split "." path) default settings;
}
