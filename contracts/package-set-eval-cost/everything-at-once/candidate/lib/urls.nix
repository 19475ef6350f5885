{ lib, ... }:
let
  unreserved = lib.stringToCharacters "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-._~";
in
rec {
  parse =
    url:
    let
      halves = lib.filter lib.isString (builtins.split "://" url);
      segments = lib.filter lib.isString (
        builtins.split "/" (lib.concatStringsSep "://" (lib.tail halves))
      );
    in
    {
      scheme = lib.head halves;
      host = lib.head segments;
      path = lib.concatStringsSep "/" (lib.tail segments);
      file = lib.head (lib.splitString "?" (lib.last segments));
    };

  encode =
    text:
    if builtins.match "[A-Za-z0-9._~-]*" text != null then
      text
    else
      lib.stringAsChars (
        char:
        if lib.elem char unreserved then
          char
        else
          "%" + lib.fixedWidthString 2 "0" (lib.toHexString (lib.strings.charToInt char))
      ) text;

  query =
    parameters:
    lib.concatStringsSep "&" (
      lib.mapAttrsToList (name: value: "${encode name}=${encode value}") parameters
    );

  join = base: path: "${lib.removeSuffix "/" base}/${lib.removePrefix "/" path}";
}
