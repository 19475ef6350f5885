{ lib, ... }:
let
  distance =
    a: b:
    let
      across = lib.stringToCharacters b;
      nextRow =
        above: letter:
        let
          row = lib.genList (
            column:
            if column == 0 then
              lib.head above + 1
            else if lib.elemAt across (column - 1) == letter then
              lib.elemAt above (column - 1)
            else
              1
              + lib.min (lib.elemAt above (column - 1)) (
                lib.min (lib.elemAt above column) (lib.elemAt row (column - 1))
              )
          ) (lib.length above);
        in
        row;
    in
    lib.last (lib.foldl' nextRow (lib.range 0 (lib.length across)) (lib.stringToCharacters a));
in
{
  # The names that are one slip of the finger away.
  similar = names: word: lib.filter (name: distance word name == 1) names;
}
