{ lib, util }:
{
  encode =
    text:
    if builtins.match "[-._~A-Za-z0-9]*" text != null then
      text
    else
      lib.concatMapStrings (
        character:
        if builtins.match "[-._~A-Za-z0-9]" character != null then
          character
        else
          "%${lib.toHexString (lib.strings.charToInt character)}"
      ) (lib.stringToCharacters text);

  # `split` also lists the separators, so the third field is at index 4.
  host = url: lib.elemAt (builtins.split "/" url) 4;
  fileName = url: lib.elemAt (builtins.match "([^#?]*/)?([^/#?]*)([#?].*)?" url) 1;
}
