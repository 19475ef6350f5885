{ lib, ... }:
{
  imports = [ ./ledger.nix ];

  owner = "payments";
  resources.memory = "4608Mi";
  replicas = lib.mkForce 3;
  database.name = "ledger";
  database.pool = lib.mkForce 60;
  volumes.data.path = "/srv/archive";
}
