{ profiles, ... }:
{
  imports = [
    profiles.web
    profiles.objectives
  ];

  owner = "storefront";
  http.rateLimit = 45;
  objectives.ignore = [ 503 ];
}
