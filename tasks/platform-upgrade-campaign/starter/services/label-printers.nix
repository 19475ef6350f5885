{ profiles, ... }:
{
  imports = [
    profiles.worker
    profiles.maintenance
  ];

  owner = "logistics";
  maintenance.windows = [
    {
      on = "workdays";
      from = "05:00";
      to = "05:20";
    }
  ];
}
