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
      stream = bytes text ++ [ 0 ];
      count = (lib.stringLength text * 8 + 5) / 6;
      digit =
        index:
        lib.substring (
          let
            at = index * 3 / 4;
          in
          builtins.bitAnd 63 (
            (lib.elemAt stream at * 256 + lib.elemAt stream (at + 1))
            / lib.elemAt [ 1024 16 64 256 ] (builtins.bitAnd index 3)
          )
        ) 1 alphabet;
    in
    lib.concatStrings (lib.genList digit count)
    + lib.substring 0 (lib.mod (4 - lib.mod count 4) 4) "==";

  # CRC-16/ARC, as the switches compute it.
  crc16 =
    text:
    let
      shift = crc: _: if builtins.bitAnd crc 1 == 1 then builtins.bitXor (crc / 2) 40961 else crc / 2;
      step =
        crc: byte:
        builtins.bitXor (crc / 256) (
          lib.elemAt util.encoding.crcTable (builtins.bitAnd 255 (builtins.bitXor crc byte))
        );
    in
    lib.foldl' step 0 (bytes text);

  crcTable = lib.genList (
    byte:
    lib.foldl' (crc: _: builtins.bitXor (crc / 2) (builtins.bitAnd crc 1 * 40961)) byte (lib.range 1 8)
  ) 256;

  xml = lib.replaceStrings [ "&" "<" ">" "\"" ] [ "&amp;" "&lt;" "&gt;" "&quot;" ];
}
