{ lib, util }:
rec {
  powerOfTwo = lib.elemAt (
    lib.genList (exponent: if exponent == 0 then 1 else 2 * powerOfTwo (exponent - 1)) 33
  );

  octets = address: map builtins.fromJSON (util.text.split "." address);

  toNumber = address: lib.foldl' (sum: octet: sum * 256 + octet) 0 (octets address);

  fromNumber =
    number:
    lib.concatMapStringsSep "." (shift: toString (lib.mod (number / powerOfTwo shift) 256)) [
      24
      16
      8
      0
    ];

  parseCidr =
    cidr:
    let
      parts = util.text.split "/" cidr;
      length = if lib.length parts == 1 then 32 else builtins.fromJSON (lib.last parts);
      size = powerOfTwo (32 - length);
      first = toNumber (lib.head parts) / size * size;
    in
    {
      inherit first;
      last = first + size - 1;
    };

  # Either may be a network or a single address.
  contains =
    network:
    let
      outer = parseCidr network;
    in
    other:
    let
      inner = parseCidr other;
    in
    outer.first <= inner.first && inner.last <= outer.last;

  sortBy = addressOf: lib.sort (a: b: builtins.compareVersions (addressOf a) (addressOf b) < 0);

  reverseName =
    address: "${lib.concatMapStringsSep "." toString (lib.reverseList (octets address))}.in-addr.arpa.";
}
