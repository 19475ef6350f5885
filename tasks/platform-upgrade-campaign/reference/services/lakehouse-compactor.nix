{ profiles, ... }:
{
  imports = [
    ../v4.nix
    profiles.maintenance
  ];

  owner = "data";
  run.restart = "never";
  volumes.scratch = {
    backup = false;
  };
  jobs.compact = {
    command = [
      "compact"
      "--target=512m"
    ];
    weekday = 6;
  };
  maintenance.windows =
    map
      (day: {
        start = day;
        length = 18000000;
      })
      [
        162000000
        421200000
      ];
}
