{ modules, stamp, ... }:
{
  imports = [
    modules.logging
    modules.metrics
    (import ../lib/worker.nix { inherit modules stamp; } {
      name = "backup";
      command = [ "pg_dumpall" ];
    })
  ];

  accounts = [ "postgres" ];
  fleet.units = [ "postgresql" ];
}
