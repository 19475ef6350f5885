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

      meets =
        start: lib.any (begin: begin < start + job.minutes && start < begin + other.minutes) other.starts;
    in
    lib.findFirst meets null job.starts;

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
