{ profiles, ... }:
{
  imports = [
    profiles.web
    profiles.grants
  ];

  owner = "storefront";
  database.enable = true;
  replicas = 3;
  database.pool = 15;
  http.routes."/reviews" = {
    auth = "none";
    stripPrefix = true;
  };
  grants = {
    tables = [
      "reviews"
      "review_votes"
      "products"
    ];
    rules = [
      { on = "products"; }
      {
        on = "review.*";
        level = "write";
        except = [ "delete" ];
      }
    ];
  };
}
