{ plat, profiles, ... }:
{
  imports = [
    profiles.web
    profiles.split
  ];

  owner = "storefront";
  split = {
    backends = {
      stable = 90;
      next = plat.byTier 0 10;
    };
    sticky = true;
  };
}
