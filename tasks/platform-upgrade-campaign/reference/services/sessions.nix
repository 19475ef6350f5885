{ config, site, ... }:
import ../with-v4.nix {
  owner = "storefront";
  run.command = [
    "redis-server"
    "/etc/sessions.conf"
  ];
  resources.memory = site.memoryMb;
  run.flags.maxmemory = "${toString (config.resources.memory - 64)}mb";
  ports.redis = 6379;
}
