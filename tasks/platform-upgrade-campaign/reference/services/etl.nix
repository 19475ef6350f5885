{
  lib,
  profiles,
  site,
  ...
}:
{
  imports = [ profiles.worker ];

  owner = "data";
  jobs.nightly = {
    command = [
      "etl"
      "run"
    ];
    hour = 2;
    deadline = "4h";
  };
  database = {
    enable = true;
    name = "analytics";
  };
}
