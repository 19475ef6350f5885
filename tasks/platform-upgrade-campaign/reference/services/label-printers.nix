{ profiles, ... }:
{
  imports = [
    profiles.worker
    profiles.maintenance
  ];

  owner = "logistics";
  maintenance.windows = [
    {
      start = "5h";
      length = "20m";
      times = 5;
    }
  ];
  maintenance.drain = 0;
}
