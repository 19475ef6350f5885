{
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
    previewHost = if plat.production then null else "preview.${site.domain}";
  };
  labels.campaign = "Winter Sale";
}
