# Random choices, from builtins alone. A `draw` is a number, and `at draw n` is its nth child.
let
  inherit (builtins)
    bitAnd
    elemAt
    genList
    length
    ;
in
rec {
  at =
    draw: n:
    let
      mixed = bitAnd (draw * 1103515245 + n * 2654435761) 2147483647;
    in
    bitAnd (mixed * mixed / 8192 + mixed) 2147483647;
  below = draw: bound: draw - draw / bound * bound;
  pick = draw: list: elemAt list (below draw (length list));
  # `make` gets a draw and the index.
  several =
    draw: count: make:
    genList (index: make (at draw index) index) count;
  words = text: builtins.filter builtins.isString (builtins.split " " text);
  # The value, or "error".
  attempt =
    value: if (builtins.tryEval (builtins.deepSeq value null)).success then value else "error";
}
