# How many hops an intruder in one workload needs to get to the others: the count at each distance.
{ lib, traffic, ... }:
let
  ids = lib.attrNames traffic;
  spread =
    seen: frontier:
    let
      next = lib.attrNames (
        removeAttrs (lib.foldl' (found: id: found // traffic.${id}) { } frontier) seen
      );
    in
    if next == [ ] then [ ] else [ (lib.length next) ] ++ spread (seen ++ next) next;
  rings = from: spread [ from ] [ from ];
in
lib.genAttrs ids rings
