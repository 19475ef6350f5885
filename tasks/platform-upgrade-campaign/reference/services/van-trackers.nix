{
  config,
  profiles,
  site,
  ...
}:
{
  imports = [ profiles.rollout ];

  owner = "logistics";
  rollout = {
    fleet = 15 * site.scale + 1;
    steps = [ (15 * site.scale / 2 + 1) ];
    unit = "hosts";
  };
  env.FIRST_WAVE_PERCENT = 50;
}
