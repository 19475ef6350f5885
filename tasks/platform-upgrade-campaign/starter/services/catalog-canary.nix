{ site, ... }:
{
  imports = [
    ./catalog.nix
    ../common/canary.nix
  ];

  owner = "storefront";
  placement.avoid = builtins.tail site.zones;
  env.RANKING = "next";
}
