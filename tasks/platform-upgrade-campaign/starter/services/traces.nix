{ profiles, site, ... }:
{
  imports = [ profiles.buckets ];

  owner = "infrastructure";
  ports.otlp = 4317;
  volumes.data.size = 10 * site.retentionDays;
  volumes.data.backup = false;
  run.flags.retention = "${toString (24 * site.retentionDays)}h";
  log.level = "warning";
  buckets.named.trace_blocks = {
    stages = [
      {
        class = "hot";
        days = 3;
      }
      {
        class = "cool";
        days = site.retentionDays;
      }
    ];
  };
}
