# Numbers as text.
{ lib, ... }:
let
  # The one group of `pattern`, which may have white space around it.
  find =
    caller: pattern: text:
    builtins.head (
      lib.defaultTo (throw "lib.${caller}: \"${text}\" is not an integer") (
        builtins.match "[[:space:]]*${pattern}[[:space:]]*" text
      )
    );

  parse =
    digits:
    let
      number = builtins.fromJSON digits;
    in
    if builtins.isInt number then number else throw "${digits} is too large for an integer";
in
{
  floatToString =
    number:
    lib.warnIf (
      builtins.fromJSON (toString number) != number
    ) "lib.strings.floatToString: digits were lost" (toString number);

  toInt =
    text:
    let
      digits = find "toInt" "(-?[0-9]+)" text;
    in
    if builtins.match "0.+" digits != null then
      throw "lib.toInt: \"${text}\" could be octal; lib.toIntBase10 accepts leading zeros"
    else
      parse digits;

  toIntBase10 =
    text:
    let
      digits = find "toIntBase10" "(0*-?[0-9]+)" text;
    in
    if builtins.match "0+" digits != null then
      0
    else
      parse (builtins.head (builtins.match "0*([^0].*)" digits));
}
