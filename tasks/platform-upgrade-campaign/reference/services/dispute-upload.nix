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
    attempts = site.scale + 1;
    growth = 0;
    first = site.timeout * 1000;
  };
  env.GIVE_UP_AFTER = site.scale * site.timeout;
}
