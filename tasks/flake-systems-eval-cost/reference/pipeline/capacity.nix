# What each size of pool would have cost yesterday. A job runs from `start` up to, but not in, the
# minute `end`. What the pool cannot take runs on demand.
{
  lib,
  util,
  site,
  ...
}:
with lib;
let
  inherit (site.usage)
    minutes
    jobs
    reservedPrice
    onDemandPrice
    ;
  changes = groupBy (job: toString (max 0 job.start)) (
    concatMap (
      job:
      optionals (job.start < job.end) [
        job
        {
          start = job.end;
          cores = -job.cores;
        }
      ]
    ) jobs
  );
  load = genList (
    minute:
    foldl' (busy: job: busy + job.cores) (
      if minute == 0 then 0 else elemAt load (minute - 1)
    ) changes.${toString minute} or [ ]
  ) minutes;
  ranked = elemAt (sort lessThan ([ 0 ] ++ load));
  # Another core pays while it is busy for more minutes than it costs.
  cores =
    if onDemandPrice == 0 then
      0
    else
      ranked (max 0 (minutes - minutes * reservedPrice / onDemandPrice));
  overflow = foldl' (sum: busy: sum + busy - cores) 0 (filter (lessThan cores) load);
in
{
  inherit cores;
  bill = cores * minutes * reservedPrice + overflow * onDemandPrice;
  peak = ranked minutes;
}
