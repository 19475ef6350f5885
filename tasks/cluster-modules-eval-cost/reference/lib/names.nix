{ lib, ... }:
let
  lower = lib.stringToCharacters "abcdefghijklmnopqrstuvwxyz0123456789";
  upper = lib.stringToCharacters "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

  # At most 63 characters, of which the first and the last are `ends`. Most names fit the pattern.
  spelled =
    ends: inner: text:
    let
      chars = lib.stringToCharacters text;
    in
    lib.match "[a-z][-a-z0-9]{0,61}[a-z0-9]" text != null
    ||
      chars != [ ]
      && lib.length chars <= 63
      && lib.elem (lib.head chars) ends
      && lib.elem (lib.last chars) ends
      && lib.all (char: lib.elem char (ends ++ inner)) chars;
in
rec {
  isDnsLabel = spelled lower [ "-" ];
  isDnsName = text: lib.all isDnsLabel (lib.splitString "." text);
  isLabelValue = text: text == "" || spelled (lower ++ upper) [ "-" "_" "." ] text;
  isLabelKey =
    text:
    let
      parts = lib.splitString "/" text;
    in
    text == "berth.dev/tenant"
    || isDnsLabel text
    ||
      lib.length parts <= 2
      && lib.all isDnsName (lib.init parts)
      && lib.last parts != ""
      && isLabelValue (lib.last parts);
}
