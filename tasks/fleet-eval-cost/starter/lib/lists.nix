{ lib, ... }:
{
  named = items: name: lib.findFirst (item: item.name == name) null items;

  duplicates =
    values: lib.unique (lib.filter (value: lib.count (other: other == value) values > 1) values);

  overlap = these: those: lib.any (item: lib.any (other: other == item) those) these;

  chunks =
    size:
    lib.foldl' (
      done: item:
      if done == [ ] || lib.length (lib.last done) == size then
        done ++ [ [ item ] ]
      else
        lib.init done ++ [ (lib.last done ++ [ item ]) ]
    ) [ ];
}
