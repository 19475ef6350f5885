{
  config,
  plat,
  profiles,
  ...
}:
{
  imports = [
    ../v4.nix
    profiles.worker
    profiles.retry
  ];

  owner = "payments";
  retry = {
    count = 8;
    first = 30;
    cap = plat.minutes 15;
  };
  env.MAX_WAIT = config.retry.cap;
}
