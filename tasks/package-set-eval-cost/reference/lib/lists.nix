{ lib, ... }:
rec {
  sum = lib.foldl' (total: number: total + number) 0;

  maximum = lib.foldl' lib.max 0;

  sorted = values: lib.sort (a: b: a < b) (lib.unique values);

  uniqueBy =
    key: items:
    lib.catAttrs "item" (
      builtins.genericClosure {
        startSet = map (item: {
          key = key item;
          inherit item;
        }) items;
        operator = _: [ ];
      }
    );

  repeated = values: sorted (lib.filter (value: lib.count (other: other == value) values > 1) values);

  # Highest score first. Items with the same score keep their order.
  rank = score: lib.sortOn (item: -(score item));

  names = map (item: item.name);
}
