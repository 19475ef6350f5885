{ plat, site, ... }:
{
  imports = [ ../common/traced.nix ];

  owner = "payments";
  resources.cpu = 50 * site.scale;
  run.flags = {
    model = "gbm-7";
    explain = !plat.production;
    threshold = 82;
  };
}
