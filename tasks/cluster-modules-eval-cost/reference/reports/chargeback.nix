# What each team owes for its batch jobs. The tariff is by the hour and repeats each day; a job runs
# from the minute `start` up to `end`. The first `freeMinutes` of a job cost nothing.
{
  lib,
  util,
  site,
  ...
}:
with lib;
let
  inherit (site.live.billing) tariff freeMinutes runs;
  rateAt = minute: lib.elemAt tariff (lib.mod (minute / 60) 24);
  hours = genList (hour: 60 * util.data.sum (take hour tariff)) 25;
  upTo =
    minute:
    minute / 1440 * last hours + elemAt hours (mod (minute / 60) 24) + mod minute 60 * rateAt minute;
  charge = run: run.cores * (upTo run.end - upTo (min run.end (run.start + freeMinutes)));
in
lib.mapAttrs (_: util.data.sumOf charge) (lib.groupBy (run: run.team) runs)
