# Names, texts and settings like those in real configurations, with the awkward ones among them.
{
  at,
  below,
  pick,
  several,
  words,
  ...
}:
let
  stems = words "cache client color config font home index key log max path port proxy remote server size theme user";
  texts = [
    ""
    "plain"
    "two words"
    "it's"
    ''say "hi"''
    "back\\slash"
    "$HOME/\${x}"
    "a=b;c"
    "<b>&</b>"
    "tab\there"
    "one\ntwo\n"
    "''quoted''\n\${x}"
    "  padded \t"
    "naïve"
    "/usr//lib///x"
    "100%"
    "[x]"
    "if"
  ];
  word = draw: pick draw stems;
  text = draw: pick draw texts;
  scalar =
    draw: n:
    builtins.elemAt [
      (word draw)
      (below draw 5000)
      true
      (text draw)
      false
      0.25
      (text draw)
    ] (below n 7);
  record =
    draw: size: make:
    builtins.listToAttrs (
      several draw size (
        draw: n: {
          name = word draw + builtins.elemAt [ "" "_" "-" "" "." ] (below n 5) + toString n;
          value = make (at draw 1) n;
        }
      )
    );
  tree =
    draw: depth:
    record draw 6 (
      draw: n:
      if depth > 0 && n < 2 then
        tree draw (depth - 1)
      else if n == 2 then
        several draw 3 scalar
      else
        scalar draw (n + depth)
    );
in
{
  inherit
    word
    text
    scalar
    record
    tree
    ;
  phrase =
    separator: draw: size:
    builtins.concatStringsSep separator (several draw size (draw: _: word draw));
  version =
    draw:
    "${toString (below draw 12)}.${toString (below (draw / 12) 20)}.${
      toString (below (draw / 240) 10)
    }";
}
