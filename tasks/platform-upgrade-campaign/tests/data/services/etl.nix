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
    hour = lib.mod (26 + site.utcOffset) 24;
    deadline = 4 * 60;
  };
  database = {
    enable = true;
    name = "analytics";
  };
}
