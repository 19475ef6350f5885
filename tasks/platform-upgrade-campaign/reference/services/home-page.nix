{ profiles, ... }:
{
  imports = [
    profiles.web
    profiles.split
  ];

  owner = "storefront";
  split.backends = {
    classic = 58;
    editorial = 28;
    personal = 14;
  };
}
