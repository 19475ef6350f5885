{ layers, pkgs }:
{
  domain = "oslo.example";
  db.password = "/run/keys/db";
  db.port = layers.update (port: port + 1);
  proxy.package = pkgs.caddy;
  timeZone = "Europe/Oslo";
}
