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
    steps = [ 50 ];
  };
  env.FIRST_WAVE_PERCENT = builtins.head config.rollout.steps;
}
