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
  events = lib.sort (a: b: a.at < b.at) (
    lib.concatMap (job: [
      {
        at = job.start;
        change = job.cores;
      }
      {
        at = job.end;
        change = -job.cores;
      }
    ]) jobs
  );
  # How many minutes were spent at each load.
  spent =
    (lib.foldl'
      (
        state: event:
        let
          at = lib.max 0 (lib.min minutes event.at);
          key = toString state.busy;
        in
        {
          inherit at;
          busy = state.busy + event.change;
          spent =
            if at == state.at then
              state.spent
            else
              state.spent
              // {
                ${key} = {
                  inherit (state) busy;
                  minutes = state.spent.${key}.minutes or 0 + at - state.at;
                };
              };
        }
      )
      {
        at = 0;
        busy = 0;
        spent = { };
      }
      events
    ).spent;
  levels = lib.attrValues spent;
  peak = lib.foldl' lib.max 0 (lib.catAttrs "busy" levels);
  overflow =
    cores:
    lib.foldl' (
      sum: level: if level.busy > cores then sum + (level.busy - cores) * level.minutes else sum
    ) 0 levels;
  bill = cores: cores * minutes * reservedPrice + overflow cores * onDemandPrice;
  cheapest = util.sets.best (option: -option.bill) (
    map (cores: {
      inherit cores;
      bill = bill cores;
    }) (lib.range 0 peak)
  );
in
cheapest // { inherit peak; }
