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
    source = config.database.url;
    batch = 500;
  };
}
