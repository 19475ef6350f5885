{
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
  labels.class = "batch";
  env.SHARDS = toString (plat.shards "products" site.scale);
  log.sample = 5;
}
