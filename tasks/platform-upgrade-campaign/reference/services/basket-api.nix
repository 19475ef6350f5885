{ profiles, ... }:
{
  imports = [
    ../v4.nix
    profiles.web
    profiles.objectives
  ];

  owner = "storefront";
  objectives = {
    availability = "99.95";
    errors = 500;
    period = 2592000000;
  };
}
