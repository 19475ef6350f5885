{ profiles, site, ... }:
{
  imports = [
    ../common/consumer.nix
    profiles.topics
  ];

  owner = "search";
  volumes.segments = {
    size = 50;
  };
  backup.keep = site.retentionDays;
  run.flags.topic = "queries";
  topics.declared."search.raw" = {
    hours = 6;
    partitions = site.scale;
  };
}
