{ lib, ... }:
{
  imports = [ ./warehouse.nix ];

  owner = "logistics";
  resources.memory = 1024;
  database.name = "warehouse";
  run.preStart = lib.mkBefore [ "warehouse wait-for-db" ];
}
