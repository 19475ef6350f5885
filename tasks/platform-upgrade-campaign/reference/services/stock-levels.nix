{ config, profiles, ... }:
{
  imports = [ profiles.web ];

  owner = "logistics";
  health = {
    attempts = 1;
    interval = 5000;
  };
  database = {
    enable = true;
    name = "warehouse";
  };
  env.REPLICA_URL = config.database.url;
}
