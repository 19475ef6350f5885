{ config, profiles, ... }:
{
  imports = [
    ../v4.nix
    ./sorter.nix
    profiles.worker
  ];

  owner = "logistics";
  env.LANES = 4 * builtins.length config.maintenance.windows;
  env.OPENS = "01:30";
}
