{ profiles, site, ... }:
{
  imports = [ profiles.web ];

  owner = "storefront";
  http.aliases = [
    "lists.${site.domain}"
    "wishlist.example.com"
  ];
  health.attempts = 6;
  env.MAX_ITEMS = 500;
}
