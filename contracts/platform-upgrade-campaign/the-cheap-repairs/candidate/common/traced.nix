{ plat, ... }:
{
  env.TRACE_COLLECTOR = "${plat.regionalHost "traces"}:4317";
  env.TRACE_SERVICE = "{service}";
  ports.metrics = plat.port 91;
  metrics.enable = true;
}
