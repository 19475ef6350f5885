{ config, site, ... }:
{
  imports = [ ../common/traced.nix ];

  owner = "infrastructure";
  http.port = 8080;
  volumes.cache = {
    size = 4 * site.scale;
    backup = false;
  };
  run.flags.storage = "file,${toString config.volumes.cache.size}G";
}
