{ plat, profiles, ... }:
{
  imports = [
    profiles.worker
    ../common/pci.nix
  ];

  owner = "payments";
  run.stopTimeout = 300;
  needs = [ "ledger" ];
  env.LEDGER = "http://${plat.host "ledger"}:${toString (plat.port 80)}";
}
