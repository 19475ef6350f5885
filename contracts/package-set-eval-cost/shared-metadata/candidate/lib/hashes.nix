{ lib, ... }:
let
  hexDigits = lib.stringToCharacters "0123456789abcdef";

  values = lib.listToAttrs (lib.imap0 (value: name: { inherit name value; }) hexDigits);
  digitsOf = hex: map (digit: values.${digit}) (lib.stringToCharacters (lib.toLower hex));
  fromDigits = lib.foldl' (number: digit: number * 16 + digit) 0;
in
rec {
  isHex = text: builtins.match "[0-9a-fA-F]{64}" text != null;

  # Upstreams publish hexadecimal digests, and the farm wants SRI. Anything else is passed on as it is.
  toSri =
    hash:
    if isHex hash then
      builtins.convertHash {
        inherit hash;
        hashAlgo = "sha256";
        toHashFormat = "sri";
      }
    else
      hash;

  digest = value: builtins.hashString "sha256" (builtins.toJSON value);

  short = value: lib.substring 0 16 (digest value);

  # A number below `count` that depends on the value alone.
  bucket = count: value: lib.mod (fromDigits (lib.take 6 (digitsOf (short value)))) count;
}
