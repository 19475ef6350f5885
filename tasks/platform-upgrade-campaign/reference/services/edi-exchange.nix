{ profiles, site, ... }:
{
  imports = [ profiles.outbound ];

  owner = "logistics";
  database = {
    enable = true;
    name = "edi";
  };
  outbound.hosts = {
    "queue.example.net" = [ 5672 ];
    ${site.dbHost} = [ 5432 ];
  };
  outbound.database = false;
}
