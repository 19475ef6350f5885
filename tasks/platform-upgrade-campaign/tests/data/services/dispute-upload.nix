{
  config,
  profiles,
  site,
  ...
}:
{
  imports = [ profiles.retry ];

  owner = "payments";
  retry = {
    count = site.scale;
    factor = 1;
    first = site.timeout;
  };
  env.GIVE_UP_AFTER = config.retry.count * config.retry.first;
}
