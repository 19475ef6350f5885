# The least that an urgent pod would cost on each batch node: the lost work of the pods that make room, then their number.
{
  lib,
  util,
  site,
  ...
}:
let
  inherit (site.live.urgent) needs priority nodes;

  cheapest =
    node:
    let
      victims = lib.filter (pod: pod.priority < priority) node.pods;
      sorted = lib.sort (a: b: a.lostMinutes * b.cores < b.lostMinutes * a.cores) victims;
      search =
        index: cores: gibibytes: price: best:
        let
          pod = lib.elemAt sorted index;
        in
        if best != [ ] && price >= lib.head best then
          best
        else if cores <= 0 && gibibytes <= 0 then
          [ price ]
        else if index == lib.length sorted then
          best
        else
          search (index + 1) cores gibibytes price (
            search (index + 1) (cores - pod.cores) (gibibytes - pod.gibibytes) [
              (lib.head price + pod.lostMinutes)
              (lib.elemAt price 1 + 1)
            ] best
          );
      prices =
        search 0 (needs.cores - node.free.cores) (needs.gibibytes - node.free.gibibytes)
          [ 0 0 ]
          [ ];
    in
    if prices == [ ] then null else util.data.least lib.id prices;
in
lib.mapAttrs (_: cheapest) nodes
