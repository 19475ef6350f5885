{
  lib,
  plat,
  site,
  ...
}:
{
  imports = [ ../common/traced.nix ];

  owner = "payments";
  resources.milliCpu = 500 * site.scale;
  run.flags = {
    model = "gbm-7";
    explain = lib.mkIf (!plat.production) true;
    threshold = 82;
  };
}
