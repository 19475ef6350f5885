{ lib, ... }:
rec {
  # Sets are merged, lists are joined, and null takes a setting away.
  merge =
    left: right:
    let
      merged =
        left
        // right
        // lib.mapAttrs (
          name: _:
          if lib.isAttrs left.${name} && lib.isAttrs right.${name} then
            merge left.${name} right.${name}
          else if lib.isList left.${name} && lib.isList right.${name} then
            left.${name} ++ right.${name}
          else
            right.${name}
        ) (builtins.intersectAttrs left right);
    in
    removeAttrs merged (lib.filter (name: merged.${name} == null) (lib.attrNames merged));

  mergeAll = lib.foldl' merge { };

  only = names: lib.filterAttrs (name: _: lib.elem name names);

  without = names: lib.filterAttrs (name: _: !lib.elem name names);

  compact = lib.filterAttrs (
    _: value:
    !lib.elem value [
      null
      [ ]
      { }
      ""
    ]
  );

  getPath = path: default: lib.attrByPath (lib.splitString "." path) default;

  # [ { key, value } ] to { key = [ value ]; }
  collect = lib.foldl' (
    groups: { key, value }: groups // { ${key} = groups.${key} or [ ] ++ [ value ]; }
  ) { };
}
