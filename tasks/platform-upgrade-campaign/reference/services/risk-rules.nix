{
  profiles,
  site,
  lib,
  config,
  ...
}:
{
  imports = [
    ../v4.nix
    profiles.sidecars
  ];

  owner = "payments";
  resources.memory = site.memoryMb;
  sidecars.run.redis.memory = lib.max 32 (config.resources.memory / 20);
}
