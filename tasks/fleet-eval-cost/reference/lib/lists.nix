{ lib, ... }:
{
  named = items: name: lib.head (lib.filter (item: item.name == name) items ++ [ null ]);

  duplicates =
    values:
    let
      alike = lib.groupBy builtins.toJSON values;
    in
    lib.unique (lib.filter (value: lib.length alike.${builtins.toJSON value} > 1) values);

  overlap = these: those: lib.any (item: lib.elem item those) these;

  ascending = values: lib.sort lib.lessThan (lib.unique values);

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
