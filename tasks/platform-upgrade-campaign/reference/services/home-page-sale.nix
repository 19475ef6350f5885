{ lib, ... }:
{
  imports = [ ./home-page.nix ];

  owner = "storefront";
  split.backends = lib.mkForce {
    classic = 40;
    editorial = 20;
    personal = 10;
    sale = 30;
  };
  labels.season = "sale";
}
