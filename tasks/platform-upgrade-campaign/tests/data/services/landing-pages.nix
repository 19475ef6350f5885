{ profiles, ... }:
{
  imports = [
    profiles.web
    profiles.objectives
  ];

  owner = "storefront";
  http.public = true;
  objectives.slack = 10;
}
