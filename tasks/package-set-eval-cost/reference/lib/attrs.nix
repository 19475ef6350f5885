{ lib, ... }:
with lib;
rec {
  # Sets are merged, lists are joined, and null takes a setting away.
  merge =
    left: right:
    let
      merged =
        left
        // right
        // mapAttrs (
          name: _:
          if isAttrs left.${name} && isAttrs right.${name} then
            merge left.${name} right.${name}
          else if isList left.${name} && isList right.${name} then
            left.${name} ++ right.${name}
          else
            right.${name}
        ) (intersectAttrs left right);
    in
    if elem null (attrValues merged) then filterAttrs (_: value: value != null) merged else merged;

  mergeAll = foldl' merge { };

  without = flip removeAttrs;

  compact = filterAttrs (
    _: value:
    !elem value [
      null
      [ ]
      { }
      ""
    ]
  );

  getPath = path: default: attrByPath (splitString "." path) default;

  # [ { key, value } ] to { key = [ value ]; }
  collect = lib.foldl' (
    groups: { key, value }: groups // { ${key} = groups.${key} or [ ] ++ [ value ]; }
  ) { };
}
