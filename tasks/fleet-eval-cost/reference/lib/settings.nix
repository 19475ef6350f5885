{ lib, util }:
rec {
  merge =
    earlier: later:
    if lib.isAttrs earlier && lib.isAttrs later then
      lib.filterAttrs (_: value: value != null) (
        earlier // lib.mapAttrs (name: merge (earlier.${name} or null)) later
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
