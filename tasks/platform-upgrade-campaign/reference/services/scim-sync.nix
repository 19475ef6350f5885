{ profiles, ... }:
{
  imports = [
    ../common/egress.nix
    profiles.maintenance
  ];

  owner = "identity";
  run.restart = "on-failure";
  jobs.full = {
    command = [
      "scim"
      "sync"
      "--all"
    ];
    weekday = 6;
    deadline = "3h";
  };
  maintenance.windows = [
    {
      start = "45m";
      length = "1410m";
    }
  ];
}
