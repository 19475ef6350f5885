{ plat, site, ... }:
{
  owner = "infrastructure";
  ports.otlp = 4317;
  volumes.data.size = plat.gigabytes 10 * site.retentionDays;
  volumes.data.backup = false;
  run.flags.retention = "${toString (24 * site.retentionDays)}h";
  log.level = "warn";
}
