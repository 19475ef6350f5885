{ lib, util }:
{
  encode =
    text:
    lib.concatMapStrings (
      character:
      if builtins.match "[-._~A-Za-z0-9]" character != null then
        character
      else
        "%${lib.toHexString (lib.strings.charToInt character)}"
    ) (lib.stringToCharacters text);

  host = url: lib.elemAt (util.text.split "/" url) 2;
  fileName = url: lib.last (util.text.split "/" (lib.head (util.text.split "[#?]" url)));
}
