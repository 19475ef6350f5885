{
  config,
  lib,
  profiles,
  site,
  ...
}:
{
  imports = [
    profiles.worker
    ../common/egress.nix
  ];

  owner = "infrastructure";
  run.flags.concurrency = config.run.workers;
  placement.zones = lib.init site.zones;
}
