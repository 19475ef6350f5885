{ profiles, site, ... }:
{
  imports = [ profiles.rollout ];

  owner = "logistics";
  rollout = {
    fleet = 200 * site.scale;
    steps = [
      5
      20
      35
    ];
    pause = 1800000;
  };
}
