{ config, plat, ... }:
{
  owner = "infrastructure";
  http.port = 9090;
  run.flags.peers = "metrics-1,metrics-2,metrics-3";
  volumes.state.size = "200Gi";
  run.directory = config.volumes.state.path;
}
