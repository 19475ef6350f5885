# For ASCII text.
{ lib, util }:
let
  bytes = text: map lib.strings.charToInt (lib.stringToCharacters text);
  alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  shift = crc: _: if builtins.bitAnd crc 1 == 1 then builtins.bitXor (crc / 2) 40961 else crc / 2;
  table = lib.genList (byte: lib.foldl' shift byte (lib.range 1 8)) 256;
in
{
  base64 =
    text:
    let
      byte = lib.elemAt (
        bytes text
        ++ [
          0
          0
        ]
      );
      count = (lib.stringLength text * 8 + 5) / 6;
      digit = bits: lib.substring (builtins.bitAnd 63 bits) 1 alphabet;
      group =
        index:
        let
          at = index * 3;
          bits = (byte at * 256 + byte (at + 1)) * 256 + byte (at + 2);
        in
        digit (bits / 262144) + digit (bits / 4096) + digit (bits / 64) + digit bits;
    in
    lib.substring 0 count (lib.concatStrings (lib.genList group ((count + 3) / 4)))
    + lib.substring 0 (lib.mod (4 - lib.mod count 4) 4) "==";

  # CRC-16/ARC, as the switches compute it.
  crc16 =
    text:
    let
      step =
        crc: byte:
        builtins.bitXor (crc / 256) (lib.elemAt table (builtins.bitAnd 255 (builtins.bitXor crc byte)));
    in
    lib.foldl' step 0 (bytes text);

  xml = lib.replaceStrings [ "&" "<" ">" "\"" ] [ "&amp;" "&lt;" "&gt;" "&quot;" ];
}
