# How many machines of each type the batch jobs would fill, if each pod takes the first with room.
{
  lib,
  util,
  site,
  ...
}:
let
  inherit (site.live.batch) machines jobs;
  largestFirst = lib.sort (a: b: a.cores > b.cores) jobs;

  fill =
    machine:
    let
      fitting = lib.filter (
        job: job.cores <= machine.cores && job.gibibytes <= machine.gibibytes
      ) largestFirst;
      add =
        job: left: used:
        let
          room = if used == [ ] then machine else lib.head used;
          taken = lib.min left (lib.min (room.cores / job.cores) (room.gibibytes / job.gibibytes));
        in
        if left == 0 then
          used
        else
          [
            {
              cores = room.cores - taken * job.cores;
              gibibytes = room.gibibytes - taken * job.gibibytes;
            }
          ]
          ++ add job (left - taken) (lib.drop 1 used);
      filled = lib.foldl' (used: job: add job job.pods used) [ ] fitting;
    in
    {
      count = lib.length filled;
      price = lib.length filled * machine.price;
      tooLarge = lib.length jobs - lib.length fitting;
    };
in
lib.mapAttrs (_: fill) machines
