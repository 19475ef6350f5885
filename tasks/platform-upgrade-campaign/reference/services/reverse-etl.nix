{
  config,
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
    proxy = site.proxy;
    source = "postgres://${site.dbHost}/reverse_etl";
    batch = 500;
  };
}
