{ lib, ... }:
{
  imports = [ ./warehouse.nix ];

  owner = "logistics";
  resources.memory = "3Gi";
  jvm.heapPercent = 75;
  database.name = "warehouse";
  run.preStart = lib.mkBefore [ "warehouse wait-for-db" ];
}
