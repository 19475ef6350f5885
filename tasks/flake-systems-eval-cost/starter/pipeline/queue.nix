# The merge queue is tested in batches of neighbours. A batch builds what any of its members touches,
# and builds it again for each risk that it takes. Of equally cheap plans, the earliest cut wins.
{
  lib,
  util,
  site,
  ...
}:
let
  inherit (site.queue) entries overhead longest;
  price =
    batch:
    let
      minutes = util.sets.sum (
        map (name: site.components.${name}.size) (lib.unique (lib.concatMap (entry: entry.touches) batch))
      );
    in
    (overhead + minutes) * (100 + lib.length batch * util.sets.sum (map (entry: entry.risk) batch));

  plan =
    waiting:
    let
      startingWith =
        count:
        let
          batch = lib.take count waiting;
          later = plan (lib.drop count waiting);
        in
        {
          cost = price batch + later.cost;
          batches = [ (map (entry: entry.number) batch) ] ++ later.batches;
        };
    in
    if waiting == [ ] then
      {
        cost = 0;
        batches = [ ];
      }
    else
      util.sets.best (option: -option.cost) (
        map startingWith (lib.range 1 (lib.min longest (lib.length waiting)))
      );
in
plan entries
