# Volumes are written in order to six tapes, so that the fullest holds as little as can be.
# Where that leaves a choice, earlier tapes take more.
{
  lib,
  util,
  fleet,
}:
let
  sizes = lib.catAttrs "gigabytes" fleet.inventory.volumes;
  count = lib.length sizes;
  tapes = 6;

  held = from: to: util.numbers.sum (lib.sublist from (to - from) sizes);
  fullest = lib.genList (
    spare:
    lib.genList (
      from:
      if spare == 0 then
        held from count
      else
        lib.foldl' lib.min (held from count) (
          map (to: lib.max (held from to) (lib.elemAt (lib.elemAt fullest (spare - 1)) to)) (
            lib.range from count
          )
        )
    ) (count + 1)
  ) tapes;
  capacity = lib.head (lib.last fullest);

  write =
    done: size:
    if done != [ ] && util.numbers.sum (lib.last done) + size <= capacity then
      lib.init done ++ [ (lib.last done ++ [ size ]) ]
    else
      done ++ [ [ size ] ];
in
{
  inherit capacity;
  contents = lib.foldl' write [ ] sizes;
}
