{ profiles, site, ... }:
{
  imports = [ profiles.jvm ];

  owner = "payments";
  resources.memory = "4Gi";
  jvm.heapPercent = 75;
  database = {
    enable = true;
    pool = 40;
  };
  replicas = 2;
  jvm.properties."ledger.region" = site.region;
}
