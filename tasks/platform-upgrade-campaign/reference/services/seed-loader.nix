{ plat, profiles, ... }:
{
  imports = [
    ../v4.nix
    profiles.grants
  ];

  owner = "data";
  grants = {
    tables = [
      "products"
      "prices"
      "fixtures"
    ];
    rules = [
      { on = "prices"; }
      {
        on = "products|fixtures";
        level = plat.byTier "read" "write";
      }
      {
        on = "prices";
        level = "append";
      }
    ];
  };
}
