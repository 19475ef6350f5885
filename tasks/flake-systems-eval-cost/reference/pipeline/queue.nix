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
  total = lib.length entries;
  plans = lib.genList (
    start:
    let
      grow =
        count: touched: risk: numbers:
        let
          entry = lib.elemAt entries (start + count - 1);
          sizes = touched // lib.genAttrs entry.touches (name: site.components.${name}.size);
          batch = numbers ++ [ entry.number ];
          later = lib.elemAt plans (start + count);
        in
        if count > longest || start + count > total then
          [ ]
        else
          [
            {
              cost =
                (overhead + util.sets.sum (lib.attrValues sizes)) * (100 + count * (risk + entry.risk))
                + later.cost;
              batches = [ batch ] ++ later.batches;
            }
          ]
          ++ grow (count + 1) sizes (risk + entry.risk) batch;
    in
    if start == total then
      {
        cost = 0;
        batches = [ ];
      }
    else
      util.sets.best (option: -option.cost) (grow 1 { } 0 [ ])
  ) (total + 1);
in
lib.head plans
