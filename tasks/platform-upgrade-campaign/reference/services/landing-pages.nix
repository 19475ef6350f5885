{ profiles, ... }:
{
  imports = [
    ../v4.nix
    profiles.web
    profiles.objectives
  ];

  owner = "storefront";
  http.public = true;
  objectives.slack = 10;
}
