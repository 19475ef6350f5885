{ profiles, ... }:
{
  imports = [
    profiles.web
    profiles.objectives
  ];

  owner = "storefront";
  objectives = {
    errorsPerMillion = 500;
    period = "30d";
  };
}
