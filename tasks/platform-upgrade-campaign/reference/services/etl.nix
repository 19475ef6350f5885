{
  lib,
  profiles,
  site,
  ...
}:
{
  imports = [
    ../v4.nix
    profiles.worker
  ];

  owner = "data";
  jobs.nightly = {
    command = [
      "etl"
      "run"
    ];
    hour = lib.mod (26 + site.utcOffset) 24;
    deadline = 4 * 3600000;
  };
  database = {
    enable = true;
    name = "analytics";
  };
}
