{ lib, ... }:
let
  hexDigits = lib.stringToCharacters "0123456789abcdef";
  base64Digits = lib.stringToCharacters "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  valuesOf = digits: lib.listToAttrs (lib.imap0 (value: name: { inherit name value; }) digits);
  hexValues = valuesOf hexDigits;
  base64Values = valuesOf base64Digits;
in
{
  isSha256 =
    text:
    lib.stringLength text == 64
    && lib.all (digit: builtins.match "[0-9a-fA-F]" digit != null) (lib.stringToCharacters text);

  isIntegrity =
    text: builtins.match "sha512-[A-Za-z0-9+/]+==" text != null && lib.stringLength text == 95;

  sha256ToSri =
    hex:
    let
      nibble = index: hexValues.${lib.toLower (lib.substring index 1 hex)} or 0;
      twoDigits =
        group:
        let
          number = nibble (3 * group) * 256 + nibble (3 * group + 1) * 16 + nibble (3 * group + 2);
        in
        lib.elemAt base64Digits (number / 64) + lib.elemAt base64Digits (lib.mod number 64);
    in
    "sha256-${lib.substring 0 43 (lib.concatStrings (lib.genList twoDigits 22))}=";

  integrityToHex =
    integrity:
    let
      digit = index: base64Values.${lib.substring (7 + index) 1 integrity};
      threeNibbles =
        group:
        let
          number = digit (2 * group) * 64 + digit (2 * group + 1);
        in
        lib.concatMapStrings (unit: lib.elemAt hexDigits (lib.mod (number / unit) 16)) [
          256
          16
          1
        ];
    in
    lib.substring 0 128 (lib.concatStrings (lib.genList threeNibbles 43));
}
