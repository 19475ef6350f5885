{ profiles, ... }:
{
  imports = [
    profiles.web
    profiles.objectives
  ];

  owner = "storefront";
  objectives = {
    availability = "99.95";
    days = 30;
  };
}
