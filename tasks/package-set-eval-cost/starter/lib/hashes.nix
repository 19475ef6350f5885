{ lib, ... }:
let
  hexDigits = lib.stringToCharacters "0123456789abcdef";
  base64Digits = lib.stringToCharacters "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  values = lib.listToAttrs (lib.imap0 (value: name: { inherit name value; }) hexDigits);
  digitsOf = hex: map (digit: values.${digit}) (lib.stringToCharacters (lib.toLower hex));
  fromDigits = lib.foldl' (number: digit: number * 16 + digit) 0;
in
rec {
  isHex = text: builtins.match "[0-9a-fA-F]{64}" text != null;

  # Upstreams publish hexadecimal digests, and the farm wants SRI. Anything else is passed on as it is.
  toSri =
    hash:
    let
      digit = lib.elemAt (digitsOf hash ++ [ 0 ]);
      # Three hexadecimal digits make two of base 64.
      encode =
        index:
        let
          at = index / 2 * 3;
        in
        lib.elemAt base64Digits (
          if index / 2 * 2 == index then
            digit at * 4 + digit (at + 1) / 4
          else
            builtins.bitAnd (digit (at + 1)) 3 * 16 + digit (at + 2)
        );
    in
    if isHex hash then "sha256-${lib.concatStrings (lib.genList encode 43)}=" else hash;

  digest = value: builtins.hashString "sha256" (builtins.toJSON value);

  short = value: lib.substring 0 16 (digest value);

  # A number below `count` that depends on the value alone.
  bucket = count: value: lib.mod (fromDigits (lib.take 6 (digitsOf (short value)))) count;
}
