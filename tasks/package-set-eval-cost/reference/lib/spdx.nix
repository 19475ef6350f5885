{ lib, util }:
with lib;
let
  tokenise = text: util.text.words (lib.replaceStrings [ "(" ")" ] [ " ( " " ) " ] text);

  # Each parser takes tokens and gives { tree, rest }. AND binds more tightly than OR.
  chain =
    operator: operand: tokens:
    let
      left = operand tokens;
      right = chain operator operand (lib.tail left.rest);
    in
    if lib.take 1 left.rest == [ operator ] then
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

  atom =
    tokens:
    if lib.head tokens == "(" then
      let
        inner = expression (lib.tail tokens);
      in
      {
        inherit (inner) tree;
        rest = lib.tail inner.rest;
      }
    else if lib.take 1 (lib.tail tokens) == [ "WITH" ] then
      {
        tree = {
          id = lib.head tokens;
          exception = lib.elemAt tokens 2;
        };
        rest = lib.drop 3 tokens;
      }
    else
      {
        tree.id = lib.head tokens;
        rest = lib.tail tokens;
      };

  expression = chain "OR" (chain "AND" atom);
in
rec {
  parse = text: (expression (tokenise text)).tree;

  # The sets of licences under which the work may be used, in the order in which they are offered.
  choices = memo (
    text:
    let
      expand =
        tree:
        if tree ? id then
          [ [ tree.id ] ]
        else if tree.operator == "OR" then
          lib.concatMap expand tree.operands
        else
          lib.concatMap (left: map (right: left ++ right) (expand (lib.last tree.operands))) (
            expand (lib.head tree.operands)
          );
    in
    expand (parse text)
  );

  ids = memo (text: util.lists.sorted (lib.flatten (choices text)));

  satisfiable = accepts: text: lib.any (lib.all accepts) (choices text);
}
