# Virtual machines, largest first, go to the first hypervisor with room and no guest of their cluster.
{
  lib,
  util,
  fleet,
}:
let
  inherit (fleet.inventory) guests hypervisors;

  place =
    placed: guest:
    let
      hosted = lib.groupBy (other: other.on) placed;
      fits =
        hypervisor:
        let
          neighbours = hosted.${hypervisor.name} or [ ];
          hasRoom =
            resource:
            util.numbers.sum (lib.catAttrs resource neighbours) + guest.${resource} <= hypervisor.${resource};
        in
        hasRoom "cores" && hasRoom "memory" && !lib.any (other: other.cluster == guest.cluster) neighbours;

    in
    placed ++ [ (guest // { on = (lib.findFirst fits { name = "unplaced"; } hypervisors).name; }) ];
in
lib.mapAttrs (_: lib.catAttrs "name") (
  lib.groupBy (guest: guest.on) (lib.foldl' place [ ] (lib.sort (a: b: a.memory > b.memory) guests))
)
