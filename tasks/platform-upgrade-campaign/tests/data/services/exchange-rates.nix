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
    deadline = 10;
  };
  alerts.stale = {
    metric = "rates_age_hours";
    above = 6;
  };
  retry = {
    count = 4;
    factor = 5;
    cap = plat.minutes 2;
  };
}
