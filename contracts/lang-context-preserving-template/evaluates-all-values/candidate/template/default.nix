{ lib }:
let
  inherit (import ./context.nix { inherit lib; }) takenFrom;
  texts = import ./text.nix { inherit lib; };
  parse = import ./parse.nix { inherit lib; };
  inherit (import ./values.nix { inherit lib; }) evaluate isTruthy toText;

  # The nodes that are left once every `if` and `each` is decided, each with its scope.
  expand =
    scope:
    lib.concatMap (
      node:
      if node.kind == "if" then
        lib.optionals (isTruthy (evaluate scope node.argument)) (expand scope node.body)
      else if node.kind == "each" then
        let
          header = builtins.match "([^ ]+) +in +(.*)" node.argument;
        in
        lib.concatMap (item: expand (scope // { ${lib.head header} = item; }) node.body) (
          evaluate scope (takenFrom node.argument (lib.last header))
        )
      else
        [ (node // { inherit scope; }) ]
    );

  print =
    node:
    texts.write (
      if node.kind == "text" then texts.fromString node.text else toText (evaluate node.scope node.argument)
    );

  toFile = node: {
    name = builtins.unsafeDiscardStringContext (
      if lib.hasPrefix "$" node.argument then
        toString (toText (evaluate node.scope (lib.removePrefix "$" node.argument)))
      else
        node.argument
    );
    value = lib.concatMapStrings print (expand node.scope node.body);
  };

  # Strings, packages and paths become texts, so that the rest has only plain data to deal with.
  plain =
    value:
    if builtins.isString value || builtins.isPath value || value ? outPath || value ? __toString then
      texts.fromString "${value}"
    else if builtins.isAttrs value then
      lib.mapAttrs (_: plain) value
    else if builtins.isList value then
      map plain value
    else
      value;
in
{
  render =
    template: values:
    lib.listToAttrs (
      map toFile (lib.filter (node: node.kind == "file") (expand (builtins.deepSeq values (plain values)) (parse template)))
    );
}
