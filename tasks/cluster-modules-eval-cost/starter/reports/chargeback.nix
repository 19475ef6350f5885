# What each team owes for its batch jobs. The tariff is by the hour and repeats each day; a job runs
# from the minute `start` up to `end`. The first `freeMinutes` of a job cost nothing.
{
  lib,
  util,
  site,
  ...
}:
let
  inherit (site.live.billing) tariff freeMinutes runs;
  rateAt = minute: lib.elemAt tariff (lib.mod (minute / 60) 24);
  charge =
    run: run.cores * util.data.sumOf rateAt (lib.range (run.start + freeMinutes) (run.end - 1));
in
lib.mapAttrs (_: util.data.sumOf charge) (lib.groupBy (run: run.team) runs)
