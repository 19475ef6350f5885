{ placement, host, ... }:
{
  runner.tools = [ "curl" ];
  runner.variables = [ "TZ" ];
  runner.settings.job = map (job: [
    job.name
    job.command
  ]) (placement.jobsOn host);
}
