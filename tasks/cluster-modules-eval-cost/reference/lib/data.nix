{ lib, ... }:
with lib;
rec {
  sum = lib.foldl' builtins.add 0;
  sumOf = measure: items: sum (map measure items);
  largest = lib.foldl' lib.max 0;

  # The first of the items with the lowest score.
  least =
    score: items:
    (lib.foldl' (
      leader: item:
      let
        points = score item;
      in
      if leader == null || points < leader.points then { inherit item points; } else leader
    ) null items).item;

  # Without the fields that are null, empty lists or empty sets. An empty selector says something, so it stays.
  prune =
    value:
    if lib.isList value then
      map prune value
    else if lib.isAttrs value then
      let
        fields = mapAttrs (_: prune) value;
      in
      removeAttrs fields (
        filter (
          name:
          value.${name} == null
          || fields.${name} == [ ]
          || fields.${name} == { } && !hasSuffix "Selector" name
        ) (attrNames value)
      )
    else
      value;

  # Each scalar or list in a value, as { path, value }.
  leaves =
    path: value:
    if lib.isAttrs value then
      lib.concatLists (lib.mapAttrsToList (name: leaves "${path}/${name}") value)
    else
      [ { inherit path value; } ];

  # The paths of the leaves that were changed, added or removed, in alphabetical order.
  changes =
    old: new:
    let
      before = leaves "" old;
      after = leaves "" new;
    in
    if old == new then
      [ ]
    else
      lib.sort lib.lessThan (
        lib.unique (
          map (leaf: leaf.path) (lib.subtractLists before after ++ lib.subtractLists after before)
        )
      );
}
