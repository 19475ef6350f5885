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
  run.workers = 2 * site.scale;
  placement.zones = lib.init site.zones;
}
