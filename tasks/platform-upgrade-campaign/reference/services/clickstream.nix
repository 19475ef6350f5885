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
  log.sample = if plat.production then 2 else 100;
  http.routes."/e/".maxBody = 65536;
  dns = {
    records = map (zone: {
      name = "t-${zone}";
      type = "CNAME";
      values = [ site.domain ];
      ttl = 60;
    }) site.zones;
  };
}
