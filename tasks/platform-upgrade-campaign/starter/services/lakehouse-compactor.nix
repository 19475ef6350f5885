{ profiles, ... }:
{
  imports = [ profiles.maintenance ];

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
        on = day;
        from = "21:00";
        to = "02:00";
      })
      [
        "tue"
        "fri"
      ];
}
