{ profiles, ... }:
{
  imports = [
    profiles.web
    profiles.split
  ];

  owner = "storefront";
  split = {
    backends = {
      lexical = 27;
      vector = 46;
      hybrid = 27;
    };
    mirrors.ranker-lab = 46;
  };
}
