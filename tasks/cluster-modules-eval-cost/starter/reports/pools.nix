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
      hasRoom =
        job: pods:
        lib.all
          (resource: util.data.sumOf (pod: pod.${resource}) pods + job.${resource} <= machine.${resource})
          [
            "cores"
            "gibibytes"
          ];
      add =
        job: used:
        if used == [ ] then
          [ [ job ] ]
        else if hasRoom job (lib.head used) then
          [ (lib.head used ++ [ job ]) ] ++ lib.tail used
        else
          [ (lib.head used) ] ++ add job (lib.tail used);
      filled = lib.foldl' (lib.flip add) [ ] (lib.concatMap (job: lib.replicate job.pods job) fitting);
    in
    {
      count = lib.length filled;
      price = lib.length filled * machine.price;
      tooLarge = lib.length jobs - lib.length fitting;
    };
in
lib.mapAttrs (_: fill) machines
