{ lib, ... }:
with lib;
rec {
  sorted = names: attrNames (groupBy id names);

  # `f`, computed at most once for each of `keys`.
  memo =
    keys:
    let
      known = groupBy id keys;
    in
    f:
    let
      table = mapAttrs (key: _: f key) known;
    in
    key: table.${key} or (f key);

  isSubset = small: large: all (item: elem item large) small;
  sum = foldl' add 0;

  # Whether `value` has everything that `pattern` has, at any depth.
  matches =
    pattern: value:
    if isAttrs pattern then
      isAttrs value
      && all (name: value ? ${name} && matches pattern.${name} value.${name}) (attrNames pattern)
    else
      pattern == value;

  # The first of the items with the highest score.
  best =
    score: items:
    let
      scored = map (item: {
        inherit item;
        score = score item;
      }) items;
    in
    (foldl' (leader: item: if item.score > leader.score then item else leader) (head scored) scored)
    .item;

  pairs =
    items:
    concatLists (
      imap1 (after: first: map (second: { inherit first second; }) (drop after items)) items
    );
}
