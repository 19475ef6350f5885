{ plat, ... }:
{
  imports = [ ../common/consumer.nix ];

  owner = "data";
  http.port = plat.port 85;
  log.sample = plat.byTier 50 1;
  http.routes."/e/".maxBody = 64;
}
