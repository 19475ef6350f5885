# How many direct uses the builders' image can serve, if it has room for one batch of npm packages.
# Sizes count in whole blocks of 8 kB.
{
  lib,
  util,
  settings,
  packages,
  ...
}:
with lib;
let
  candidates = lib.filter (package: package.ecosystem == "npm" && !package.isRoot) packages;
  used = lib.groupBy lib.id (lib.concatMap (package: package.dependencies) packages);
  room = settings.batchBytes / 8000;

  # The best value for its size first.
  items = sortOn (item: item.blocks * 1.0 / item.uses) (
    map (package: {
      blocks = (package.size + 7999) / 8000;
      uses = lib.length used.${package.id};
    }) (filter (package: used ? ${package.id}) candidates)
  );

  # Takes items until one, the edge, does not fit.
  greedy =
    foldl'
      (
        state: item:
        if state ? edge || item.blocks > state.free then
          { edge = item; } // state
        else
          {
            free = state.free - item.blocks;
            value = state.value + item.uses;
          }
      )
      {
        free = room;
        value = 0;
      }
      items;
  inherit (greedy) edge value;

  # A better choice can differ from the greedy one only in items that are about as good as the edge.
  slack = edge.uses * greedy.free - edge.blocks;
  gain = item: item.uses * edge.blocks - edge.uses * item.blocks;
  sure = partition (item: gain item > slack) items;
  total = field: util.lists.sum (catAttrs field sure.right);

  consider =
    best:
    { blocks, uses }:
    genList (
      free:
      if free < blocks then
        elemAt best free
      else
        lib.max (elemAt best free) (uses + lib.elemAt best (free - blocks))
    ) (length best);

in
if greedy ? edge && slack >= 0 then
  max value (
    last (
      lib.foldl' consider (lib.replicate (room - total "blocks" + 1) (total "uses")) (
        filter (item: gain item >= -slack) sure.wrong
      )
    )
  )
else
  value
