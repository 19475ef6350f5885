{ config, lib, ... }:
{
  imports = [ ./category-pages.nix ];

  owner = "search";
  cache.paths."/c/".ttl = lib.mkForce 0;
  env.PURGE_AFTER = config.cache.paths."/c/".stale;
}
