{ lib, site, ... }:
{
  imports = [
    ./catalog.nix
    ../common/canary.nix
  ];

  owner = "storefront";
  placement.zones = lib.take 1 site.zones;
  env.RANKING = "next";
}
