{ lib, util }:
let
  letters = lib.stringToCharacters "abcdefghijklmnopqrstuvwxyz0123456789";
in
rec {
  words = text: lib.filter (word: word != "") (lib.splitString " " text);

  # "Foo_Bar..baz" becomes "foo-bar-baz".
  slug =
    text:
    lib.concatStringsSep "-" (
      words (lib.stringAsChars (char: if lib.elem char letters then char else " ") (lib.toLower text))
    );

  constantName = text: lib.toUpper (lib.replaceStrings [ "-" ] [ "_" ] (slug text));

  padRight =
    width: text: if lib.stringLength text >= width then text else padRight width (text + " ");

  wrap =
    width: text:
    map (lib.concatStringsSep " ") (
      lib.foldl' (
        lines: word:
        if
          lines != [ ] && lib.stringLength (lib.concatStringsSep " " (lib.last lines ++ [ word ])) <= width
        then
          lib.init lines ++ [ (lib.last lines ++ [ word ]) ]
        else
          lines ++ [ [ word ] ]
      ) [ ] (words text)
    );

  indent =
    prefix: text:
    lib.concatMapStringsSep "\n" (line: if line == "" then line else prefix + line) (
      lib.splitString "\n" text
    );

  # Replaces each @name@, in the order of the names. A value may mention a later name.
  substitute =
    values: text:
    lib.foldl' (
      result: name: lib.concatStringsSep (toString values.${name}) (lib.splitString "@${name}@" result)
    ) text (lib.attrNames values);

  # The number of insertions, deletions and replacements between two words.
  distance =
    from: to:
    let
      target = lib.stringToCharacters to;
      nextRow =
        above: char:
        lib.foldl' (
          row: column:
          row
          ++ [
            (lib.min (lib.min (lib.last row) (lib.elemAt above (column + 1)) + 1) (
              lib.elemAt above column + (if lib.elemAt target column == char then 0 else 1)
            ))
          ]
        ) [ (lib.head above + 1) ] (lib.range 0 (lib.length target - 1));
    in
    lib.last (lib.foldl' nextRow (lib.range 0 (lib.length target)) (lib.stringToCharacters from));

  suggestions = known: word: util.lists.sorted (lib.filter (name: distance word name <= 1) known);
}
