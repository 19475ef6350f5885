# A dependency's target is a triple, or a condition such as `cfg(all(unix, not(target_os = "macos")))`.
{ lib, util }:
let
  tokens = util.text.findAll "[a-z0-9_\"]+|[^ ]";

  arguments =
    input:
    let
      first = predicate input;
      others = arguments first.rest;
    in
    if lib.head input == ")" then
      {
        trees = [ ];
        rest = lib.tail input;
      }
    else if lib.head input == "," then
      arguments (lib.tail input)
    else
      {
        trees = [ first.tree ] ++ others.trees;
        inherit (others) rest;
      };

  predicate =
    input:
    let
      name = lib.head input;
      inner = arguments (lib.drop 2 input);
    in
    if lib.elemAt input 1 == "(" then
      {
        tree = {
          call = name;
          arguments = inner.trees;
        };
        inherit (inner) rest;
      }
    else if lib.elemAt input 1 == "=" then
      {
        tree = {
          key = name;
          value = util.text.unquote (lib.elemAt input 2);
        };
        rest = lib.drop 3 input;
      }
    else
      {
        tree.flag = name;
        rest = lib.tail input;
      };

  evaluate =
    rust: tree:
    if tree ? flag then
      lib.elem tree.flag rust.flags
    else if tree ? key then
      rust.values.${tree.key} or null == tree.value
    else if tree.call == "any" then
      lib.any (evaluate rust) tree.arguments
    else
      (tree.call == "not") != lib.all (evaluate rust) tree.arguments;
in
{
  holds =
    rust: target:
    if lib.hasPrefix "cfg(" target then
      evaluate rust (predicate (tokens target)).tree
    else
      target == rust.triple;
}
