{ profiles, ... }:
{
  imports = [ profiles.rollout ];

  owner = "logistics";
  rollout = {
    fleet = 37;
    steps = [
      10
      50
    ];
    canary = true;
  };
}
