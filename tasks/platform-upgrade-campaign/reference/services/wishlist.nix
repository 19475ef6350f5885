{ profiles, ... }:
{
  imports = [
    ../v4.nix
    profiles.web
  ];

  owner = "storefront";
  http.aliases = [
    "lists"
    "wishlist.example.com"
  ];
  health.attempts = 6;
  env.MAX_ITEMS = 500;
}
