{ config, profiles, ... }:
{
  imports = [
    ./sorter.nix
    profiles.worker
  ];

  owner = "logistics";
  maintenance.drain = 0;
  env.LANES = 4 * builtins.length config.maintenance.windows;
  env.OPENS = "01:30";
}
