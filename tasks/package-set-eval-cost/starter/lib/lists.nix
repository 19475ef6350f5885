{ lib, ... }:
rec {
  sum = lib.foldl' (total: number: total + number) 0;

  maximum = lib.foldl' lib.max 0;

  sorted = values: lib.sort (a: b: a < b) (lib.unique values);

  uniqueBy =
    key:
    lib.foldl' (
      kept: item: if lib.any (other: key other == key item) kept then kept else kept ++ [ item ]
    ) [ ];

  repeated = values: sorted (lib.filter (value: lib.count (other: other == value) values > 1) values);

  # Highest score first. Items with the same score keep their order.
  rank = score: lib.sort (a: b: score a > score b);

  names = map (item: item.name);
}
