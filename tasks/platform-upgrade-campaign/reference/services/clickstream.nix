{ plat, ... }:
{
  imports = [ ../common/consumer.nix ];

  owner = "data";
  http.port = plat.port 85;
  log.sample = if plat.production then 2 else 100;
  http.routes."/e/".maxBody = "64Ki";
}
