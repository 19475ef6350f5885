{ profiles, ... }:
{
  imports = [ profiles.rollout ];

  owner = "logistics";
  rollout = {
    fleet = 37;
    steps = [
      3
      9
      41
    ];
  };
}
