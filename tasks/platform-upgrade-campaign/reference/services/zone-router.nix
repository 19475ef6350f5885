{
  config,
  lib,
  plat,
  profiles,
  site,
  ...
}:
{
  imports = [ profiles.split ];

  owner = "storefront";
  http.port = plat.port 150;
  split.backends = lib.genAttrs (map (zone: "front-${zone}") site.zones) (
    _: 100 / builtins.length site.zones
  );
  split.primary = builtins.head (builtins.attrNames config.split.backends);
}
