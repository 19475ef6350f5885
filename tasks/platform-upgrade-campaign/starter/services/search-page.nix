{ profiles, ... }:
{
  imports = [
    profiles.web
    profiles.split
  ];

  owner = "storefront";
  split = {
    backends = {
      lexical = 30;
      vector = 50;
      hybrid = 30;
    };
    mirror = "ranker-lab";
  };
}
