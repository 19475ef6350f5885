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
    profiles.split
  ];

  owner = "storefront";
  http.port = plat.port 150;
  split.backends = lib.genAttrs (map (zone: "front-${zone}") site.zones) (_: 1);
}
