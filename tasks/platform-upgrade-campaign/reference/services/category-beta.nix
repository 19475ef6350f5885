{ config, lib, ... }:
{
  imports = [ ./category-pages.nix ];

  owner = "search";
  cache.paths."/c/".ttl = lib.mkForce 0;
  cache.paths."/c/" = {
    stale = lib.mkForce "10m";
    missing = 0;
  };
  env.PURGE_AFTER = 600;
}
