{ lib, ... }:
let
  spelled =
    ends: inner:
    let
      matches = builtins.match "[${ends}]([${ends}${inner}]*[${ends}])?";
    in
    text: lib.stringLength text <= 63 && matches text != null;
in
rec {
  isDnsLabel = spelled "a-z0-9" "-";
  isDnsName = text: lib.all isDnsLabel (lib.splitString "." text);
  isLabelValue = text: text == "" || spelled "a-zA-Z0-9" "_.-" text;
  isLabelKey =
    text:
    let
      parts = lib.splitString "/" text;
    in
    lib.length parts <= 2
    && lib.all isDnsName (lib.init parts)
    && lib.last parts != ""
    && isLabelValue (lib.last parts);
}
