{
  config,
  plat,
  profiles,
  ...
}:
{
  imports = [
    profiles.web
    ../common/mesh.nix
    ../common/pci.nix
  ];

  owner = "payments";
  resources.memory = "512Mi";
  ports.admin = plat.port 141;
  health.port = config.http.port;
  needs = [ "ledger" ];
}
