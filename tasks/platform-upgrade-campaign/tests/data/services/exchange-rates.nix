{
  imports = [ ../common/egress.nix ];

  owner = "payments";
  jobs.fetch = {
    command = [
      "rates"
      "pull"
      "--source=ecb"
    ];
    deadline = 10;
  };
  alerts.stale = {
    metric = "rates_age_hours";
    above = 6;
  };
}
