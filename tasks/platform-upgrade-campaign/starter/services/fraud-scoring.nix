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
  resources.cpu = 50 * site.scale;
  run.flags = {
    model = "gbm-7";
    explain = !plat.production;
    threshold = 82;
  };
  split = {
    backends = {
      gbm = 7;
      rules = 3;
      forest = 1;
      legacy = 0;
    };
    sticky = true;
  };
}
