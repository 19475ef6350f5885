{
  lib,
  plat,
  profiles,
  ...
}:
{
  imports = [
    profiles.web
    profiles.split
  ];

  owner = "storefront";
  split = {
    backends = {
      stable = 90;
      next = lib.mkIf (!plat.production) 10;
    };
    primary = "stable";
    cookie = lib.mkIf (!plat.production) "product-page-backend";
  };
}
