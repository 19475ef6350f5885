# How many hops an intruder in one workload needs to get to the others: the count at each distance.
{ lib, traffic, ... }:
with lib;
let
  rings =
    left: ring:
    let
      next = intersectAttrs (mergeAttrsList (attrValues ring)) left;
      found = attrNames next;
    in
    if next == { } then [ ] else [ (length found) ] ++ rings (removeAttrs left found) next;
in
mapAttrs (id: row: rings (removeAttrs traffic [ id ]) { inherit row; }) traffic
