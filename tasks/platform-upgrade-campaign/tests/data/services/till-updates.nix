{ plat, profiles, ... }:
{
  imports = [ profiles.rollout ];

  owner = "logistics";
  rollout = {
    fleet = 40;
    steps = plat.byTier [ 10 20 50 ] [ ];
    approve = true;
  };
}
