{ lib, ... }:
rec {
  # Sets are merged, lists are joined, and null takes a setting away.
  merge =
    left: right:
    lib.filterAttrs (_: value: value != null) (
      lib.genAttrs (lib.unique (lib.attrNames left ++ lib.attrNames right)) (
        name:
        if !(right ? ${name}) then
          left.${name}
        else if !(left ? ${name}) then
          right.${name}
        else if lib.isAttrs left.${name} && lib.isAttrs right.${name} then
          merge left.${name} right.${name}
        else if lib.isList left.${name} && lib.isList right.${name} then
          left.${name} ++ right.${name}
        else
          right.${name}
      )
    );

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
