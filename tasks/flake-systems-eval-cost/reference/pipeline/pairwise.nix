# On a push we run only enough rows to try every pair of values: each time, the row that adds most.
{ lib, util, ... }:
workflow: rows:
let
  axisPairs = util.sets.pairs (lib.attrNames workflow.axes);
  pairsOf =
    row:
    map ({ first, second }: "${first}=${row.${first}}&${second}=${row.${second}}") (
      lib.filter ({ first, second }: row ? ${first} && row ? ${second}) axisPairs
    );

  choose =
    left:
    let
      next = lib.foldl' (a: b: if b.count > a.count then b else a) (lib.head left) left;
      taken = lib.attrNames next.open;
    in
    if left == [ ] || next.count == 0 then
      [ ]
    else
      [ next.row ] ++ choose (map (entry: candidate entry.row (removeAttrs entry.open taken)) left);
  candidate = row: open: {
    inherit row open;
    count = lib.length (lib.attrNames open);
  };
in
choose (map (row: candidate row (builtins.groupBy toString (pairsOf row))) rows)
