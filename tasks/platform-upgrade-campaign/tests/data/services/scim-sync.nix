{ profiles, ... }:
{
  imports = [
    ../common/egress.nix
    profiles.maintenance
  ];

  owner = "identity";
  run.restart = "failure";
  jobs.full = {
    command = [
      "scim"
      "sync"
      "--all"
    ];
    weekday = 0;
    deadline = 180;
  };
  maintenance.windows = [
    {
      on = "mon";
      from = "00:45";
      to = "00:15";
    }
  ];
}
