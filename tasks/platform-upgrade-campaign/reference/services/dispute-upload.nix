{
  config,
  profiles,
  site,
  ...
}:
{
  imports = [
    ../v4.nix
    profiles.retry
  ];

  owner = "payments";
  retry = {
    count = site.scale;
    growth = 0;
    first = site.timeout;
  };
  env.GIVE_UP_AFTER = config.retry.count * config.retry.first;
}
