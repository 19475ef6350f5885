{
  imports = [ ../common/consumer.nix ];

  owner = "identity";
  volumes.state.path = "/srv/audit";
  run.directory = "/srv/audit";
  alerts.silent = {
    metric = "audit_events";
    threshold = 0;
    direction = "falling";
    window = "15m";
  };
}
