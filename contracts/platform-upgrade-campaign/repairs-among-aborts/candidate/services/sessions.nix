{ config, site, ... }:
{
  owner = "storefront";
  run.command = [
    "redis-server"
    "/etc/sessions.conf"
  ];
  resources.memory = site.memoryMb * 1048576;
  run.flags.maxmemory = "${toString (site.memoryMb - 64)}mb";
  ports.redis = 6379;
}
