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

  fits =
    limit:
    (lib.foldl'
      (
        state: size:
        if state.used + size > limit then
          {
            used = size;
            tapes = state.tapes + 1;
          }
        else
          {
            used = state.used + size;
            inherit (state) tapes;
          }
      )
      {
        used = 0;
        tapes = 1;
      }
      sizes
    ).tapes <= tapes;
  search =
    low: high:
    let
      middle = (low + high) / 2;
    in
    if low >= high then
      low
    else if fits middle then
      search low middle
    else
      search (middle + 1) high;
  capacity = search (lib.foldl' lib.max 0 sizes) (util.numbers.sum sizes);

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
