{
  lib,
  plat,
  profiles,
  site,
  ...
}:
{
  imports = [ profiles.web ];

  owner = "storefront";
  files."rules.json".settings = {
    stacking = false;
    maxPercent = 40;
    previewHost = lib.mkIf (!plat.production) "preview.${site.domain}";
  };
  labels.campaign = "winter-sale";
}
