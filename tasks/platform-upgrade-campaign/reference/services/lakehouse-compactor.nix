{ profiles, ... }:
{
  imports = [ profiles.maintenance ];

  owner = "data";
  run.user = "lakehouse-compactor";
  run.restart = "never";
  volumes.scratch = {
    backup = false;
  };
  jobs.compact = {
    command = [
      "compact"
      "--target=512m"
    ];
    weekday = 5;
  };
  maintenance.windows =
    map
      (day: {
        start = "${toString (24 * day + 21)}h";
        length = "5h";
      })
      [
        1
        4
      ];
}
