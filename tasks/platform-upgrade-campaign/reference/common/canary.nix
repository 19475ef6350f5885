{ lib, ... }:
import ../with-v4.nix {
  labels.track = "canary";
  replicas = lib.mkForce 1;
  log.level = lib.mkForce "debug";
  alerts.errors = {
    metric = "error_percent";
    threshold = 3;
  };
}
