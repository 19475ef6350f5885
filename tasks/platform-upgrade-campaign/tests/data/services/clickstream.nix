{
  plat,
  profiles,
  site,
  ...
}:
{
  imports = [
    ../common/consumer.nix
    profiles.dns
  ];

  owner = "data";
  http.port = plat.port 85;
  log.sample = plat.byTier 50 1;
  http.routes."/e/".maxBody = 64;
  dns = {
    ttl = 30;
    records = map (zone: {
      name = "t-${zone}";
      type = "CNAME";
      values = [ "@" ];
    }) site.zones;
  };
}
