{
  config,
  plat,
  profiles,
  ...
}:
{
  imports = [
    profiles.worker
    profiles.retry
  ];

  owner = "payments";
  retry = {
    attempts = 9;
    budget = "1d";
    first = "30s";
    cap = plat.minutes 15;
  };
  env.MAX_WAIT = config.retry.cap / 1000;
}
