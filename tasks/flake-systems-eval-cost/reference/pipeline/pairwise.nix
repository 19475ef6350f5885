# On a push we run only enough rows to try every pair of values: each time, the row that adds most.
{ lib, util, ... }:
workflow: rows:
with lib;
let
  axisPairs = util.sets.pairs (attrNames workflow.axes);
  pairsOf =
    row:
    groupBy ({ first, second }: "${first}=${row.${first}}&${second}=${row.${second}}") (
      filter ({ first, second }: row ? ${first} && row ? ${second}) axisPairs
    );

  paired = map (row: {
    inherit row;
    pairs = pairsOf row;
  }) rows;

  # What a row adds only falls, so one pass for each amount finds the same rows in the same order.
  pass =
    state: amount:
    foldl' (
      state:
      { row, pairs }:
      if length (attrNames (removeAttrs pairs state.covered)) < amount then
        state
      else
        {
          covered = state.covered ++ attrNames (removeAttrs pairs state.covered);
          chosen = state.chosen ++ [ row ];
        }
    ) state paired;
in
(foldl' pass {
  covered = [ ];
  chosen = [ ];
} (reverseList (range 1 (length axisPairs)))).chosen
