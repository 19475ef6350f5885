{ lib, ... }:
{
  # The fewest removals and additions that turn one list of lines into the other.
  lines =
    old: new:
    let
      common = lib.genList (
        i:
        lib.genList (
          j:
          if i == lib.length old || j == lib.length new then
            0
          else if lib.elemAt old i == lib.elemAt new j then
            1 + at (i + 1) (j + 1)
          else
            lib.max (at (i + 1) j) (at i (j + 1))
        ) (lib.length new + 1)
      ) (lib.length old + 1);
      at = i: lib.elemAt (lib.elemAt common i);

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
