{ lib }:
let
  lines = text: lib.filter lib.isString (builtins.split " *\n *" text);
  fold = text: if lib.hasInfix "\n" text then toString (lib.remove "" (lines text)) else text;
  word = value: fold (toString value);
in
value:
if lib.isBool value then
  (if value then "1" else "0")
else if lib.isList value then
  lib.concatMapStringsSep ":" word value
else
  word value
