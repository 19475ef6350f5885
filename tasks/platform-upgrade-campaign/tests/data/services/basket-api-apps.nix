{ config, site, ... }:
{
  imports = [ ./basket-api.nix ];

  owner = "storefront";
  objectives.slack = site.scale;
  env.TARGET = config.objectives.availability;
}
