{ config, profiles, ... }:
{
  imports = [
    ./sorter.nix
    profiles.worker
  ];

  owner = "logistics";
  env.LANES = 4 * builtins.length config.maintenance.windows;
  env.OPENS = (builtins.head config.maintenance.windows).to;
}
