{ lib, util }:
{
  # A word that is wider than the page gets a line of its own.
  wrap =
    width: text:
    let
      fill =
        line: words:
        let
          longer = line ++ [ (lib.head words) ];
        in
        if words == [ ] then
          [ line ]
        else if line == [ ] || lib.stringLength (toString longer) <= width then
          fill longer (lib.tail words)
        else
          [ line ] ++ fill [ ] words;
    in
    map toString (fill [ ] (lib.remove "" (util.text.split " " text)));

  # So that host9 comes before host10.
  sortNaturally =
    names:
    let
      key = util.lists.memo names (
        name:
        lib.concatMapStrings (
          part: if lib.isList part then lib.fixedWidthString 6 "0" (lib.head part) else part
        ) (builtins.split "([0-9]+)" name)
      );
    in
    lib.sort (a: b: key a < key b) names;
}
