{ profiles, ... }:
{
  imports = [
    ../v4.nix
    profiles.web
    profiles.split
  ];

  owner = "storefront";
  split.backends = {
    classic = 4;
    editorial = 2;
    personal = 1;
  };
}
