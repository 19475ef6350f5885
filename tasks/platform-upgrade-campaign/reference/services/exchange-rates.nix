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
    deadline = 600000;
  };
  alerts.stale = {
    metric = "rates_age_hours";
    threshold = 7;
  };
  retry = {
    count = 4;
    growth = 400;
    cap = plat.minutes 2;
  };
}
