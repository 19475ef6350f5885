{ lib, ... }:
{
  # The fewest removals and additions that turn one list of lines into the other.
  lines =
    old: new:
    let
      places = lib.groupBy (lib.elemAt new) (lib.genList lib.id (lib.length new));
      extend =
        starts: j:
        let
          parts = lib.partition (lib.lessThan j) starts;
        in
        parts.right ++ [ j ] ++ lib.drop 1 parts.wrong;
      # For each tail of `old`: the last place in `new` at which a common subsequence of each length starts.
      common = lib.genList (
        i:
        if i == lib.length old then
          [ ]
        else
          lib.foldl' extend (lib.elemAt common (i + 1)) places.${lib.elemAt old i} or [ ]
      ) (lib.length old + 1);
      at = i: j: lib.length (lib.filter (lib.lessThan (j - 1)) (lib.elemAt common i));

      walk =
        i: j:
        if i == lib.length old then
          map (line: "+${line}") (lib.drop j new)
        else if j == lib.length new then
          map (line: "-${line}") (lib.drop i old)
        else if lib.elemAt old i == lib.elemAt new j then
          walk (i + 1) (j + 1)
        else if at (i + 1) j >= at i (j + 1) then
          [ "-${lib.elemAt old i}" ] ++ walk (i + 1) j
        else
          [ "+${lib.elemAt new j}" ] ++ walk i (j + 1);
    in
    walk 0 0;
}
