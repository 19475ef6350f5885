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
    weekday = 0;
    deadline = 10800000;
  };
  maintenance.windows = [
    {
      start = 2700000;
      length = 84600000;
    }
  ];
}
