{
  imports = [ ./home-page.nix ];

  owner = "storefront";
  split.backends.sale = 3;
  labels.season = "sale";
}
