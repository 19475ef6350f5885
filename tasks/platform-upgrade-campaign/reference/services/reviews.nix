{ profiles, ... }:
{
  imports = [ profiles.web ];

  owner = "storefront";
  database.enable = true;
  replicas = 3;
  database.pool = 15;
  http.routes."/reviews" = {
    auth = "none";
    stripPrefix = true;
  };
}
