{ site, ... }:
{
  imports = [ ../common/consumer.nix ];

  owner = "search";
  volumes.segments = {
    size = 50;
  };
  backup.keep = site.retentionDays;
  run.flags.topic = "queries";
}
