{ profiles, site, ... }:
{
  imports = [
    profiles.web
    profiles.objectives
  ];

  owner = "storefront";
  objectives.slow = [
    {
      perThousand = 500;
      over = 40;
    }
    {
      perThousand = 5;
      over = 10 * site.timeout;
    }
  ];
}
