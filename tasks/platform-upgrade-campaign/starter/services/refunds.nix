{ plat, profiles, ... }:
{
  imports = [
    profiles.worker
    ../common/pci.nix
  ];

  owner = "payments";
  run.stopTimeout = 300;
  needs = [ "ledger" ];
  env.LEDGER = plat.url "ledger" (plat.port 80);
}
