{ profiles, site, ... }:
{
  imports = [ profiles.rollout ];

  owner = "logistics";
  rollout = {
    fleet = 8;
    steps = [
      1
      5
      30
    ];
    minutes = site.timeout;
  };
}
