{ config, plat, ... }:
import ../with-v4.nix {
  owner = "infrastructure";
  http.port = 9090;
  run.flags.peers = plat.shards "metrics" 3;
  volumes.state.size = 200;
}
