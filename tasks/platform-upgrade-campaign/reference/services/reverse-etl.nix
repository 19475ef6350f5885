{
  config,
  lib,
  profiles,
  site,
  ...
}:
{
  imports = [
    profiles.worker
    ../common/consumer.nix
  ];

  owner = "data";
  files."sync.json".settings = {
    proxy = lib.mkIf (site.proxy != null) site.proxy;
    source = config.database.url;
    batch = 500;
  };
  database.name = "reverse_etl";
}
