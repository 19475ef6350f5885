{ lib, ... }:
with lib;
rec {
  sum = foldl' add 0;

  maximum = foldl' max 0;

  sorted = values: attrNames (groupBy toString values);

  uniqueBy =
    key: items:
    catAttrs "item" (
      distinct (
        map (item: {
          key = key item;
          inherit item;
        }) items
      )
    );

  repeated = values: attrNames (filterAttrs (_: same: length same > 1) (groupBy toString values));

  # Highest score first. Items with the same score keep their order.
  rank =
    score: items:
    catAttrs "item" (
      sort (a: b: a.key > b.key) (
        map (item: {
          key = score item;
          inherit item;
        }) items
      )
    );

  names = map (item: item.name);
}
