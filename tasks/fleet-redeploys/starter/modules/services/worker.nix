{ placement, host, ... }:
{
  runner.settings.job = map (job: [
    job.name
    job.command
  ]) (placement.jobsOn host);
}
