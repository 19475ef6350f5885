# For ASCII text.
{ lib, util }:
let
  bytes = text: map lib.strings.charToInt (lib.stringToCharacters text);
  alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  bits =
    width: number:
    if width == 0 then [ ] else bits (width - 1) (number / 2) ++ [ (builtins.bitAnd number 1) ];
  fromBits = lib.foldl' (number: bit: 2 * number + bit) 0;
in
{
  base64 =
    text:
    let
      stream = lib.concatMap (bits 8) (bytes text) ++ [
        0
        0
        0
        0
      ];
      count = (lib.stringLength text * 8 + 5) / 6;
      digit = index: lib.substring (fromBits (lib.sublist (6 * index) 6 stream)) 1 alphabet;
    in
    lib.concatStrings (lib.genList digit count)
    + lib.substring 0 (lib.mod (4 - lib.mod count 4) 4) "==";

  # CRC-16/ARC, as the switches compute it.
  crc16 =
    text:
    let
      shift = crc: _: if builtins.bitAnd crc 1 == 1 then builtins.bitXor (crc / 2) 40961 else crc / 2;
      step = crc: byte: lib.foldl' shift (builtins.bitXor crc byte) (lib.range 1 8);
    in
    lib.foldl' step 0 (bytes text);

  xml = lib.replaceStrings [ "&" "<" ">" "\"" ] [ "&amp;" "&lt;" "&gt;" "&quot;" ];
}
