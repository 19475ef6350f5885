# Environment markers, such as `sys_platform == 'linux' and python_version < '3.12'`.
{
  lib,
  util,
  versions,
}:
rec {
  parse =
    marker:
    util.logic.parse {
      anyWord = "or";
      allWord = "and";
      leaf = input: {
        tree = {
          variable = lib.head input;
          operator = lib.elemAt input 1;
          value = util.text.unquote (lib.elemAt input 2);
        };
        rest = lib.drop 3 input;
      };
    } (util.text.findAll "'[^']*'|not in|[a-z_]+|[~=!<>]+|[()]" marker);

  evaluate =
    facts: tree:
    let
      found = facts.${tree.variable} or "";
    in
    if tree ? any then
      lib.any (evaluate facts) tree.any
    else if tree ? all then
      lib.all (evaluate facts) tree.all
    else if lib.hasSuffix "in" tree.operator then
      lib.hasInfix found tree.value == (tree.operator == "in")
    else if lib.hasPrefix "python_" tree.variable then
      versions.satisfies (tree.operator + tree.value) found
    else
      (found == tree.value) == (tree.operator == "==");
}
