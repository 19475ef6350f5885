{ profiles, site, ... }:
{
  imports = [
    ../common/consumer.nix
    profiles.topics
  ];

  owner = "search";
  volumes.segments = {
    size = "50Gi";
    backup = true;
  };
  backup.keep = site.retentionDays;
  run.flags.topic = "queries";
  topics.declared.raw = {
    retention = "6h";
    partitions = (site.scale - 1) / builtins.length site.zones + 1;
    perZone = true;
  };
}
