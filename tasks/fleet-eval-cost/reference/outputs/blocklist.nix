# The blocked addresses as the fewest networks that hold just those.
{
  lib,
  util,
  fleet,
}:
let
  inherit (util) ipv4;
  blocked = map ipv4.parseCidr fleet.inventory.blocked;

  cover =
    ranges: first: length:
    let
      size = ipv4.powerOfTwo (32 - length);
      last = first + size - 1;
      inside = lib.filter (range: range.first <= last && first <= range.last) ranges;
      halves = cover inside first (length + 1) ++ cover inside (first + size / 2) (length + 1);
      whole = [ { inherit first length; } ];
    in
    if inside == [ ] then
      [ ]
    else if lib.any (range: range.first <= first && last <= range.last) inside then
      whole
    else if
      lib.catAttrs "length" halves == [
        (length + 1)
        (length + 1)
      ]
    then
      whole
    else
      halves;
in
util.text.lines (
  map (network: "deny ${ipv4.fromNumber network.first}/${toString network.length};") (
    cover blocked 0 0
  )
)
