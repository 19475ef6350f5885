{ lib, ... }:
with lib;
let
  unreserved = stringToCharacters "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-._~";
in
rec {
  parse =
    url:
    let
      scheme = head (split "://" url);
      rest = substring (stringLength scheme + 3) (-1) url;
    in
    {
      host = head (match "([^/]*).*" rest);
      path = head (match "[^/]*/?(.*)" rest);
      file = last (match "(.*/)?([^/?]*)[^/]*" rest);
    };

  encode =
    text:
    if match "[A-Za-z0-9._~-]*" text != null then
      text
    else
      stringAsChars (
        char:
        if elem char unreserved then
          char
        else
          "%" + fixedWidthString 2 "0" (toHexString (strings.charToInt char))
      ) text;

  join =
    base: path: "${if match ".*/" base == null then base + "/" else base}${removePrefix "/" path}";
}
