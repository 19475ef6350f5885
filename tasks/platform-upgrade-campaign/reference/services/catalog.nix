{ profiles, site, ... }:
{
  imports = [
    profiles.web
    ../common/traced.nix
  ];

  owner = "storefront";
  replicas = site.scale;
  placement.spread = true;
  resources.openFiles = 4096;
  env.PAGE_SIZE = 48;
}
