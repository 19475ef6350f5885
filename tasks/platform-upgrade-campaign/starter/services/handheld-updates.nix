{ profiles, site, ... }:
{
  imports = [ profiles.rollout ];

  owner = "logistics";
  rollout = {
    fleet = 200 * site.scale;
    steps = [
      5
      25
      60
    ];
    minutes = 90;
  };
}
