{ plat, ... }:
import ../with-v4.nix {
  env.TRACE_COLLECTOR = "${plat.host "traces"}:4317";
  env.TRACE_SERVICE = "%n";
  ports.metrics = plat.port 91;
  metrics.enable = true;
}
