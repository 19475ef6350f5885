# What each size of pool would have cost yesterday. A job runs from `start` up to, but not in, the
# minute `end`. What the pool cannot take runs on demand.
{
  lib,
  util,
  site,
  ...
}:
let
  inherit (site.usage)
    minutes
    jobs
    reservedPrice
    onDemandPrice
    ;
  busyAt =
    minute:
    util.sets.sum (
      map (job: job.cores) (lib.filter (job: job.start <= minute && minute < job.end) jobs)
    );
  load = lib.genList busyAt minutes;
  peak = lib.foldl' lib.max 0 load;
  overflow = cores: util.sets.sum (map (busy: lib.max 0 (busy - cores)) load);
  bill = cores: cores * minutes * reservedPrice + overflow cores * onDemandPrice;
  cheapest = util.sets.best (option: -option.bill) (
    map (cores: {
      inherit cores;
      bill = bill cores;
    }) (lib.range 0 peak)
  );
in
cheapest // { inherit peak; }
