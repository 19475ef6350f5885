{
  lib,
  profiles,
  site,
  ...
}:
{
  imports = [ profiles.sidecars ];

  owner = "payments";
  resources.memory = site.memoryMb * 1048576;
  sidecars.run.redis.memory = 1048576 * lib.max 32 (site.memoryMb / 20);
}
