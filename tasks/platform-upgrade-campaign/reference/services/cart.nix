{ profiles, site, ... }:
{
  imports = [
    ../v4.nix
    profiles.web
  ];

  owner = "storefront";
  needs = [
    "sessions"
  ];
  wants = [
    "recommender"
  ];
  env.CART_TTL = "${toString site.retentionDays}d";
  http.rateLimit.requests = 600;
}
