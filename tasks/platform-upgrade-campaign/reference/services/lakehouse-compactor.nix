{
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
}
