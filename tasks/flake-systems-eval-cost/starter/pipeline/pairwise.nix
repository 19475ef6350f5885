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
    covered:
    let
      fresh = row: lib.subtractLists covered (pairsOf row);
      next = util.sets.best (row: lib.length (fresh row)) rows;
    in
    if rows == [ ] || fresh next == [ ] then [ ] else [ next ] ++ choose (covered ++ fresh next);
in
choose [ ]
