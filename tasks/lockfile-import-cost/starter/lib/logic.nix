# Parses words that are joined by two operators, with brackets. The tree is `{ any }`, `{ all }`
# or what `leaf` makes. `leaf` takes the words, and gives `{ tree, rest }`.
{ lib, ... }:
{
  parse =
    {
      anyWord,
      allWord,
      leaf,
    }:
    words:
    let
      chain =
        kind: word: operand: input:
        let
          left = operand input;
          right = chain kind word operand (lib.tail left.rest);
        in
        if lib.take 1 left.rest == [ word ] then
          {
            tree.${kind} = [
              left.tree
              right.tree
            ];
            inherit (right) rest;
          }
        else
          left;
      expression = chain "any" anyWord (chain "all" allWord atom);
      atom =
        input:
        let
          inner = expression (lib.tail input);
        in
        if lib.head input == "(" then
          {
            inherit (inner) tree;
            rest = lib.tail inner.rest;
          }
        else
          leaf input;
    in
    (expression words).tree;
}
