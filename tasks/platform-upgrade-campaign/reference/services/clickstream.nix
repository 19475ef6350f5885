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
  http.routes."/e/".maxBody = "64Ki";
  dns = {
    ttl = 60;
    records = map (zone: {
      name = "t-${zone}";
      type = "CNAME";
      values = [ "${site.domain}" ];
    }) site.zones;
  };
}
