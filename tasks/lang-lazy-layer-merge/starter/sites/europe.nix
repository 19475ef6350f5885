{ layers, ... }:
{ final, prev }:
{
  _remove = [ "telemetry" ];
  jobs._each.timeZone = layers.fallback final.timeZone;
  proxy = {
    _when = final.domain != "localhost";
    ports = layers.append [ 443 ];
  };
  timeZone = layers.fallback "Europe/Berlin";
}
