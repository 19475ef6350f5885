{ profiles, site, ... }:
{
  imports = [ profiles.sidecars ];

  owner = "payments";
  env = {
    PG_HOST = site.dbHost;
    PG_PORT = 5432;
    MODE = "batch";
  };
  sidecars = {
    share = [ "PG_HOST" ];
    run.pgbouncer.env.PG_PORT = "6432";
  };
}
