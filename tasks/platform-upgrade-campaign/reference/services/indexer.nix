{
  lib,
  plat,
  profiles,
  site,
  ...
}:
{
  imports = [
    profiles.worker
    ../common/consumer.nix
  ];

  owner = "search";
  labels.class = lib.mkForce "batch";
  env.SHARDS = toString (builtins.tail (plat.shards "products" (site.scale + 1)));
  log.sample = 5;
}
