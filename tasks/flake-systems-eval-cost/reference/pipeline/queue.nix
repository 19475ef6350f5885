# The merge queue is tested in batches of neighbours. A batch builds what any of its members touches,
# and builds it again for each risk that it takes. Of equally cheap plans, the earliest cut wins.
{
  lib,
  util,
  site,
  ...
}:
with lib;
let
  inherit (site.queue) entries overhead longest;
  price =
    batch:
    let
      minutes = util.sets.sum (
        map (name: site.components.${name}.size) (unique (concatMap (entry: entry.touches) batch))
      );
    in
    (overhead + minutes) * (100 + length batch * util.sets.sum (map (entry: entry.risk) batch));

  plans = genList (done: plan (drop done entries)) (length entries + 1);
  plan =
    waiting:
    let
      startingWith =
        count:
        let
          batch = take count waiting;
          later = elemAt plans (length entries - length waiting + count);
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
      util.sets.best (option: -option.cost) (map startingWith (range 1 (min longest (length waiting))));
in
plan entries
