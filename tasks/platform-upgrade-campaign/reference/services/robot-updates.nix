{ profiles, site, ... }:
{
  imports = [ profiles.rollout ];

  owner = "logistics";
  rollout = {
    fleet = 8;
    steps = [
      13
      25
    ];
    pause = site.timeout / 2 * 60000;
  };
}
