{ config, ... }:
{
  imports = [ ./etl.nix ];

  owner = "data";
  jobs.close = {
    command = [
      "etl"
      "close"
    ];
    hour = config.jobs.nightly.hour;
    deadline = config.jobs.nightly.deadline / 2;
    weekday = 5;
  };
  labels.scope = "sox";
}
