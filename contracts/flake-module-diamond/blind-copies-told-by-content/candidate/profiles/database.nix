{ modules, mkWorker, ... }:
{
  imports = [
    modules.logging
    modules.metrics
    (mkWorker {
      name = "backup";
      command = [ "pg_dumpall" ];
    })
  ];

  accounts = [ "postgres" ];
  fleet.units = [ "postgresql" ];
}
