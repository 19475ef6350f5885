{ lib, util }:
rec {
  powers = lib.genList (exponent: if exponent == 0 then 1 else 2 * powerOfTwo (exponent - 1)) 63;
  powerOfTwo = lib.elemAt powers;

  octets = address: map builtins.fromJSON (util.text.split "." address);

  toNumber = address: lib.foldl' (sum: octet: sum * 256 + octet) 0 (octets address);

  fromNumber =
    number:
    lib.concatMapStringsSep "." (shift: toString (lib.bitAnd (number / powerOfTwo shift) 255)) [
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

  within = outer: inner: outer.first <= inner.first && inner.last <= outer.last;

  sortHosts = lib.sort (a: b: a.range.first < b.range.first);

  reverseName =
    address: "${lib.concatMapStringsSep "." toString (lib.reverseList (octets address))}.in-addr.arpa.";
}
