{ profiles, ... }:
{
  imports = [ profiles.rollout ];

  owner = "logistics";
  rollout = {
    fleet = 37;
    steps = [
      1
      3
      15
    ];
    unit = "hosts";
  };
}
