{ config, profiles, ... }:
{
  imports = [ profiles.web ];

  owner = "logistics";
  health = {
    retries = 0;
    interval = 5;
  };
  database = {
    enable = true;
    name = "warehouse";
  };
  env.REPLICA_URL = config.env.DATABASE_URL;
}
