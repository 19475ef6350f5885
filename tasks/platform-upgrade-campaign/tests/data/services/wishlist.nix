{ profiles, ... }:
{
  imports = [ profiles.web ];

  owner = "storefront";
  http.aliases = [
    "lists"
    "wishlist.example.com"
  ];
  health.retries = 5;
  env.MAX_ITEMS = 500;
}
