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
    map lib.head (
      lib.filter lib.isList (
        builtins.split "([^ ].{0,${toString (width - 1)}}|[^ ]+) " (
          toString (lib.remove "" (util.text.split " " text)) + " "
        )
      )
    );

  # So that host9 comes before host10.
  sortNaturally =
    names:
    let
      key =
        name:
        lib.concatMapStrings (
          part: if lib.isList part then lib.fixedWidthString 6 "0" (lib.head part) else part
        ) (builtins.split "([0-9]+)" name);
    in
    lib.sortOn key names;
}
