{ layers, pkgs }:
{ final, prev }:
{
  domain = layers.required "every site has a domain of its own";
  db = {
    host = "db.${final.domain}";
    port = 5432;
    password = layers.required "ask the DBA";
  };
  proxy = {
    package = pkgs.nginx;
    ports = [ 80 ];
  };
  jobs = {
    backup.hour = 2;
    vacuum.hour = 4;
  };
  telemetry.endpoint = "metrics.${final.domain}";
}
