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
        job: count: used:
        let
          room = lib.head used;
        in
        if count == 0 then
          used
        else if used == [ ] then
          add job count [ machine ]
        else if job.cores <= room.cores && job.gibibytes <= room.gibibytes then
          add job (count - 1) (
            [
              {
                cores = room.cores - job.cores;
                gibibytes = room.gibibytes - job.gibibytes;
              }
            ]
            ++ lib.tail used
          )
        else
          [ room ] ++ add job count (lib.tail used);
      filled = lib.foldl' (used: job: add job job.pods used) [ ] fitting;
    in
    {
      count = lib.length filled;
      price = lib.length filled * machine.price;
      tooLarge = lib.length jobs - lib.length fitting;
    };
in
lib.mapAttrs (_: fill) machines
