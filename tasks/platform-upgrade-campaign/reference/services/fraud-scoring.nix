{
  plat,
  profiles,
  site,
  ...
}:
{
  imports = [
    ../common/traced.nix
    profiles.split
  ];

  owner = "payments";
  resources.milliCpu = 500 * site.scale;
  run.flags = {
    model = "gbm-7";
    explain = !plat.production;
    threshold = 82;
  };
  split = {
    backends = {
      gbm = 64;
      rules = 27;
      forest = 9;
    };
    cookie = "fraud-scoring-backend";
  };
}
