{
  lib,
  plat,
  profiles,
  ...
}:
{
  imports = [
    profiles.worker
    ../common/pci.nix
  ];

  owner = "payments";
  run.stopTimeout = lib.mkForce "5m";
  needs = [ "ledger" ];
  env.LEDGER = plat.url {
    service = "ledger";
    port = plat.port 80;
    scheme = "http";
  };
}
