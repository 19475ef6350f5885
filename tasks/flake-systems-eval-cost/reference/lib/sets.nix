{ lib, ... }:
rec {
  sorted = names: lib.attrNames (builtins.groupBy toString names);
  isSubset = small: large: lib.all (item: lib.elem item large) small;
  sum = lib.foldl' builtins.add 0;

  # Whether `value` has everything that `pattern` has, at any depth.
  matches =
    pattern: value:
    if lib.isAttrs pattern then
      lib.isAttrs value
      && lib.all (name: value ? ${name} && matches pattern.${name} value.${name}) (lib.attrNames pattern)
    else
      pattern == value;

  # The first of the items with the highest score.
  best =
    score: items:
    lib.foldl' (
      leader: item: if score item > score leader then item else leader
    ) (lib.head items) items;

  pairs =
    items:
    lib.concatLists (
      lib.imap1 (after: first: map (second: { inherit first second; }) (lib.drop after items)) items
    );
}
