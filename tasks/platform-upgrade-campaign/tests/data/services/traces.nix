{ site, ... }:
{
  owner = "infrastructure";
  ports.otlp = 4317;
  volumes.data.size = 10 * site.retentionDays;
  volumes.data.backup = false;
  run.flags.retention = "${toString (24 * site.retentionDays)}h";
  log.level = "warning";
}
