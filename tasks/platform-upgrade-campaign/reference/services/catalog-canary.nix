{ site, ... }:
{
  imports = [
    ./catalog.nix
    ../common/canary.nix
  ];

  owner = "storefront";
  placement.zones = [ (builtins.head site.zones) ];
  env.RANKING = "next";
}
