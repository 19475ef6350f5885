{
  lib,
  placement,
  host,
  ...
}:
{
  runner.tools = [ "curl" ];
  runner.variables = [ "TZ" ];
  runner.settings.job = map (job: [
    job.name
    job.command
  ]) (lib.sortOn (job: job.name) (placement.jobsOn host));
}
