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
  before = lib.genList (
    hour: if hour == 0 then 0 else lib.elemAt before (hour - 1) + 60 * lib.elemAt tariff (hour - 1)
  ) 25;
  until =
    minute:
    minute / 1440 * lib.last before
    + lib.elemAt before (lib.mod (minute / 60) 24)
    + lib.mod minute 60 * rateAt minute;
  charge = run: run.cores * lib.max 0 (until run.end - until (run.start + freeMinutes));
in
lib.mapAttrs (_: util.data.sumOf charge) (lib.groupBy (run: run.team) runs)
