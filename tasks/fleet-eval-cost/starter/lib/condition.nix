# Conditions such as `(canary | gpu) & !legacy`. `&` binds tighter than `|`.
{ lib, ... }:
let
  tokens = text: lib.concatLists (lib.filter lib.isList (builtins.split "([a-z]+|[()&|!])" text));

  chain =
    operator: operand: input:
    let
      left = operand input;
      right = chain operator operand (lib.tail left.rest);
    in
    if left.rest != [ ] && lib.head left.rest == operator then
      {
        tree = {
          inherit operator;
          operands = [
            left.tree
            right.tree
          ];
        };
        inherit (right) rest;
      }
    else
      left;

  either = chain "|" (chain "&" atom);

  atom =
    input:
    let
      first = lib.head input;
      inner = (if first == "(" then either else atom) (lib.tail input);
    in
    if first == "(" then
      {
        inherit (inner) tree;
        rest = lib.tail inner.rest;
      }
    else if first == "!" then
      {
        tree.negated = inner.tree;
        inherit (inner) rest;
      }
    else
      {
        tree.word = first;
        rest = lib.tail input;
      };

  evaluate =
    words: tree:
    if tree ? word then
      lib.elem tree.word words
    else if tree ? negated then
      !evaluate words tree.negated
    else
      (if tree.operator == "&" then lib.all else lib.any) (evaluate words) tree.operands;
in
{
  holds = words: text: evaluate words (either (tokens text)).tree;
}
