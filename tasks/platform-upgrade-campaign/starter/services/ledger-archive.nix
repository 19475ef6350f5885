{
  imports = [ ./ledger.nix ];

  owner = "payments";
  resources.memory = 512;
  replicas = 3;
  database.name = "ledger";
  volumes.data.path = "/srv/archive";
}
