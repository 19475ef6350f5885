# IPv4 blocks, as { first, size }.
{ lib, ... }:
with lib;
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
    + "/${toString (lib.length (filter (lessThan size) sizes))}";
  overlap = a: b: a.first < b.first + b.size && b.first < a.first + a.size;

  # The fewest blocks that cover `block` without the `holes`, in order.
  subtract =
    block: holes:
    let
      grain = lib.foldl' lib.min block.size (map (hole: hole.size) holes);
      split =
        first: size:
        let
          piece = { inherit first size; };
          half = size / 2;
        in
        if any (hole: hole.first <= first && first + size <= hole.first + hole.size) holes then
          [ ]
        else if size == grain || mod first size == 0 && !any (overlap piece) holes then
          [ piece ]
        else
          split first half ++ split (first + half) half;
      push =
        stack: next:
        let
          top = lib.last stack;
        in
        if
          stack != [ ]
          && top.size == next.size
          && top.first + top.size == next.first
          && lib.mod top.first (2 * top.size) == 0
        then
          push (lib.init stack) {
            inherit (top) first;
            size = 2 * top.size;
          }
        else
          stack ++ [ next ];
    in
    lib.foldl' push [ ] (
      lib.filter (piece: !lib.any (overlap piece) holes) (split block.first block.size)
    );
}
