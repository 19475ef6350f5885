{ profiles, site, ... }:
{
  imports = [
    ../v4.nix
    profiles.buckets
  ];

  owner = "infrastructure";
  ports.otlp = 4317;
  volumes.data.size = 10 * site.retentionDays;
  volumes.data.backup = false;
  run.flags.retention = "${toString (24 * site.retentionDays)}h";
  log.level = "warning";
  buckets.named.trace-blocks = {
    stages = [
      {
        class = "cool";
        days = 3;
      }
    ];
    expires = 3 + site.retentionDays;
  };
}
