{
  lib,
  plat,
  profiles,
  ...
}:
{
  imports = [ profiles.rollout ];

  owner = "logistics";
  rollout = {
    fleet = 40;
    steps = lib.optionals plat.production [
      10
      10
      30
    ];
    approvals = lib.optional plat.production 4;
  };
}
