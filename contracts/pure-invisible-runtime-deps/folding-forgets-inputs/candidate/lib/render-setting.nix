{ lib }:
let
  lines = text: lib.filter lib.isString (builtins.split " *\n *" text);
  fold = text: if lib.hasInfix "\n" text then toString (lib.remove "" (lines text)) else text;

  render =
    value:
    if lib.isBool value then
      (if value then "1" else "0")
    else if lib.isList value then
      lib.concatMapStringsSep ":" render value
    else if lib.isPath value then
      builtins.path {
        name = lib.strings.sanitizeDerivationName (baseNameOf value);
        path = value;
      }
    else
      fold (toString value);
in
render
