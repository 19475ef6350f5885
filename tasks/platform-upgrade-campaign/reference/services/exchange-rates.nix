{
  imports = [ ../common/egress.nix ];

  owner = "payments";
  jobs.fetch = {
    command = [
      "rates"
      "pull"
      "--source=ecb"
    ];
    deadline = "10m";
  };
  alerts.stale = {
    metric = "rates_age_hours";
    threshold = 7;
  };
}
