{
  plat,
  profiles,
  site,
  ...
}:
{
  imports = [ profiles.buckets ];

  owner = "infrastructure";
  ports.otlp = 4317;
  volumes.data.size = plat.gigabytes 10 * site.retentionDays;
  volumes.data.backup = false;
  run.flags.retention = "${toString (24 * site.retentionDays)}h";
  log.level = "warn";
  buckets.named.trace-blocks = {
    stages = [
      {
        class = "cool";
        days = 3;
      }
    ];
    expires = site.retentionDays + 3;
  };
}
