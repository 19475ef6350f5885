{ site, ... }:
{
  imports = [ ../common/consumer.nix ];

  owner = "search";
  volumes.segments = {
    size = "50Gi";
    backup = true;
  };
  backup.keep = site.retentionDays;
  run.flags.topic = "queries";
}
