# When each batch job runs, and which jobs that take the same lock can run at once.
{
  lib,
  util,
  fleet,
}:
let
  jobs = map (job: job // { starts = util.cron.starts job.schedule; }) fleet.inventory.jobs;

  firstClash =
    job: other:
    let
      # Both lists of starts are in order.
      walk =
        i: j:
        let
          start = lib.elemAt job.starts i;
          begin = lib.elemAt other.starts j;
        in
        if i == lib.length job.starts || j == lib.length other.starts then
          null
        else if begin < start + job.minutes then
          if start < begin + other.minutes then start else walk i (j + 1)
        else
          walk (i + 1) j;
    in
    walk 0 0;

  clashes =
    job:
    lib.concatMap (
      other:
      let
        time = firstClash job other;
      in
      lib.optional (
        other.name != job.name && other.lock == job.lock && time != null
      ) "${other.name} at ${util.calendar.clock time}"
    ) jobs;
in
lib.listToAttrs (
  map (
    job:
    lib.nameValuePair job.name {
      first = util.calendar.clock (lib.head job.starts);
      runs = lib.length job.starts;
      clashes = clashes job;
    }
  ) jobs
)
