{ profiles, ... }:
{
  imports = [
    profiles.web
    profiles.grants
  ];

  owner = "storefront";
  database.enable = true;
  replicas = 3;
  http.routes."/reviews" = {
    anonymous = true;
  };
  grants = {
    tables = [
      "reviews"
      "review_votes"
      "products"
    ];
    rules = [
      { on = "*"; }
      {
        on = "review*";
        level = "write";
      }
    ];
  };
}
