{ lib, util }:
{
  encode =
    text:
    lib.concatMapStrings (
      part:
      if lib.isString part then part else "%${lib.toHexString (lib.strings.charToInt (lib.head part))}"
    ) (builtins.split "([^-._~A-Za-z0-9])" text);

  host = url: lib.elemAt (util.text.split "/" url) 2;
  fileName = url: lib.last (util.text.split "/" (lib.head (util.text.split "[#?]" url)));
}
