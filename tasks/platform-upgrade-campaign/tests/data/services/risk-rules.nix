{ profiles, site, ... }:
{
  imports = [ profiles.sidecars ];

  owner = "payments";
  resources.memory = site.memoryMb;
  sidecars.run.redis.percent = 5;
}
