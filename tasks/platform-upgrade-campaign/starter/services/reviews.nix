{ profiles, ... }:
{
  imports = [ profiles.web ];

  owner = "storefront";
  database.enable = true;
  replicas = 3;
  http.routes."/reviews" = {
    anonymous = true;
  };
}
