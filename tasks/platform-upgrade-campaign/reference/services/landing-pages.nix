{ plat, profiles, ... }:
{
  imports = [
    profiles.web
    profiles.objectives
  ];

  owner = "storefront";
  http.exposure = "edge";
  objectives.nines = if plat.production then 3 else 2;
}
