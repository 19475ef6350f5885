{ plat, profiles, ... }:
{
  imports = [
    ../common/egress.nix
    profiles.retry
  ];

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
  retry = {
    attempts = 5;
    growth = 400;
    budget = "1h";
    cap = plat.minutes 2;
  };
}
