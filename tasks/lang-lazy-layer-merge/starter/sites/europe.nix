{ layers, ... }:
{
  _remove = [ "telemetry" ];
  proxy.ports = layers.append [ 443 ];
  timeZone = layers.fallback "Europe/Berlin";
}
