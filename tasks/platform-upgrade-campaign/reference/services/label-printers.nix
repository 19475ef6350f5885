{ profiles, ... }:
{
  imports = [
    ../v4.nix
    profiles.worker
    profiles.maintenance
  ];

  owner = "logistics";
  maintenance.windows = [
    {
      times = 5;
      start = 18000000;
      length = 1200000;
    }
  ];
}
