{ profiles, site, ... }:
{
  imports = [
    ../v4.nix
    profiles.jvm
  ];

  owner = "payments";
  resources.memory = 4096;
  database = {
    enable = true;
    pool = 20;
  };
  replicas = 2;
  jvm.properties."ledger.region" = site.region;
}
