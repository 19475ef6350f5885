{ profiles, site, ... }:
{
  imports = [ profiles.web ];

  owner = "storefront";
  needs = [
    "sessions"
    "?recommender"
  ];
  env.CART_TTL = "${toString site.retentionDays}d";
  http.rateLimit = 600;
}
