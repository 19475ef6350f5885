{
  imports = [ ../common/consumer.nix ];

  owner = "identity";
  volumes.state.path = "/srv/audit";
  alerts.silent = {
    metric = "audit_events";
    below = 1;
    window = 15;
  };
}
