{
  lib,
  plat,
  profiles,
  site,
  ...
}:
{
  imports = [
    ../v4.nix
    profiles.web
    profiles.cache
  ];

  owner = "storefront";
  files."rules.json".settings = {
    stacking = false;
    maxPercent = 40;
    previewHost = if plat.production then null else "preview.${site.domain}";
  };
  labels.campaign = "winter-sale";
  cache.paths = lib.genAttrs [ "/banners" "/codes" ] (path: {
    ttl = if path == "/codes" then 5 else 120;
    stale = 30;
  });
}
