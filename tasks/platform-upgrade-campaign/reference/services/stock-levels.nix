{ config, profiles, ... }:
{
  imports = [
    ../v4.nix
    profiles.web
  ];

  owner = "logistics";
  health = {
    attempts = 1;
    interval = 5;
  };
  database = {
    enable = true;
    name = "warehouse";
  };
  env.REPLICA_URL = config.env.DATABASE_URL;
}
