# Volumes are written in order to six tapes, so that the fullest holds as little as can be.
# Where that leaves a choice, earlier tapes take more.
{
  lib,
  util,
  fleet,
}:
let
  sizes = lib.catAttrs "gigabytes" fleet.inventory.volumes;
  tapes = 6;

  search =
    low: high:
    let
      middle = (low + high) / 2;
    in
    if low >= high then
      low
    else if lib.length (lib.foldl' (write middle) [ ] sizes) > tapes then
      search (middle + 1) high
    else
      search low middle;
  capacity = search (lib.foldl' lib.max 0 sizes) (util.numbers.sum sizes);

  # The tapes so far, the last one first.
  write =
    capacity: done: size:
    if done != [ ] && util.numbers.sum (lib.head done) + size <= capacity then
      [ (lib.head done ++ [ size ]) ] ++ lib.tail done
    else
      [ [ size ] ] ++ done;
in
{
  inherit capacity;
  contents = lib.reverseList (lib.foldl' (write capacity) [ ] sizes);
}
