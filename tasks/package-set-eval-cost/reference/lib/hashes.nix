{ lib, ... }:
rec {
  isHex = text: builtins.match "[0-9a-fA-F]{64}" text != null;

  # Upstreams publish hexadecimal digests, and the farm wants SRI. Anything else is passed on as it is.
  toSri =
    hash:
    if isHex hash then
      lib.convertHash {
        inherit hash;
        hashAlgo = "sha256";
        toHashFormat = "sri";
      }
    else
      hash;

  digest = value: builtins.hashString "sha256" (builtins.toJSON value);

  short = value: lib.substring 0 16 (digest value);

  # A number below `count` that depends on the value alone.
  bucket = count: value: lib.mod (fromTOML "n=0x${lib.substring 0 6 (digest value)}").n count;
}
