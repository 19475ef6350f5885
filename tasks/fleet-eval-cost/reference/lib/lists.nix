{ lib, ... }:
{
  # `f`, computed at most once for each of the given strings.
  memo =
    keys: f:
    let
      known = lib.genAttrs keys f;
    in
    key: known.${key} or (f key);

  named = items: name: lib.head (lib.filter (item: item.name == name) items ++ [ null ]);

  duplicates =
    values:
    let
      strings = lib.groupBy lib.id (lib.filter lib.isString values);
    in
    lib.unique (
      lib.filter (
        value:
        lib.length (
          if lib.isString value then strings.${value} else lib.filter (other: other == value) values
        ) > 1
      ) values
    );

  overlap = these: those: lib.any (item: lib.elem item those) these;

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
