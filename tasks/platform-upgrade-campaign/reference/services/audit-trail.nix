{
  imports = [ ../common/consumer.nix ];

  owner = "identity";
  volumes.state.path = "/srv/audit";
  alerts.silent = {
    metric = "audit_events";
    direction = "falling";
    threshold = 0;
    window = 900000;
  };
}
