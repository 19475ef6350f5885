{
  config,
  lib,
  plat,
  site,
  ...
}:
{
  imports = [ ./basket-api.nix ];

  owner = "storefront";
  objectives.errorsPerMillion = lib.mkIf (!plat.production) (lib.mkForce (500 * site.scale));
  env.TARGET = "99.95";
}
