# Conditions on a platform: a fact, `fact = "value"`, all(…), any(…) and not(…).
{ lib, util, ... }:
let
  tokenise =
    text: lib.concatLists (lib.filter lib.isList (builtins.split "([(),=]|[^(),= \"]+)" text));

  expression =
    tokens:
    let
      name = lib.head tokens;
      next = if lib.length tokens > 1 then lib.elemAt tokens 1 else null;
      inner = arguments (lib.drop 2 tokens);
    in
    if next == "(" then
      {
        node = {
          operator = name;
          operands = inner.nodes;
        };
        inherit (inner) rest;
      }
    else if next == "=" then
      {
        node = {
          fact = name;
          value = lib.elemAt tokens 2;
        };
        rest = lib.drop 3 tokens;
      }
    else
      {
        node = {
          fact = name;
          value = true;
        };
        rest = lib.tail tokens;
      };

  arguments =
    tokens:
    if tokens == [ ] then
      throw "a condition lacks its closing bracket"
    else if lib.head tokens == ")" then
      {
        nodes = [ ];
        rest = lib.tail tokens;
      }
    else if lib.head tokens == "," then
      arguments (lib.tail tokens)
    else
      let
        first = expression tokens;
        others = arguments first.rest;
      in
      {
        nodes = [ first.node ] ++ others.nodes;
        inherit (others) rest;
      };

  evaluate =
    facts: node:
    if node ? fact then
      facts.${node.fact} or false == node.value
    else
      {
        all = lib.all (evaluate facts) node.operands;
        any = lib.any (evaluate facts) node.operands;
        not = !lib.any (evaluate facts) node.operands;
      }
      .${node.operator} or (throw "unknown operator ${node.operator}");
in
{
  holds =
    condition:
    let
      inherit (expression (tokenise condition)) node;
    in
    platform: condition == null || evaluate (util.platform.elaborate platform).facts node;
}
