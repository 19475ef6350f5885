# IPv4 blocks, as { first, size }.
{ lib, ... }:
rec {
  sizes = lib.genList (length: lib.foldl' builtins.mul 1 (lib.replicate (32 - length) 2)) 33;
  parse =
    text:
    let
      numbers = map builtins.fromJSON (
        builtins.match "([0-9]+)[.]([0-9]+)[.]([0-9]+)[.]([0-9]+)/([0-9]+)" text
      );
    in
    {
      first = lib.foldl' (address: octet: address * 256 + octet) 0 (lib.init numbers);
      size = lib.elemAt sizes (lib.last numbers);
    };
  show =
    { first, size }:
    lib.concatMapStringsSep "." (unit: toString (lib.mod (first / unit) 256)) [
      16777216
      65536
      256
      1
    ]
    + "/${toString (lib.count (other: other > size) sizes)}";
  overlap = a: b: a.first < b.first + b.size && b.first < a.first + a.size;

  # The fewest blocks that cover `block` without the `holes`, in order.
  subtract =
    block: holes:
    let
      inside = lib.filter (overlap block) holes;
      size = block.size / 2;
    in
    if inside == [ ] then
      [ block ]
    else if lib.any (hole: hole.size >= block.size) inside then
      [ ]
    else
      subtract {
        inherit (block) first;
        inherit size;
      } inside
      ++ subtract {
        first = block.first + size;
        inherit size;
      } inside;
}
