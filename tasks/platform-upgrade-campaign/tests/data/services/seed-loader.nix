{ plat, profiles, ... }:
{
  imports = [ profiles.grants ];

  owner = "data";
  grants = {
    tables = [
      "products"
      "prices"
      "fixtures"
    ];
    rules = [
      {
        on = "*";
        level = plat.byTier "read" "all";
      }
      {
        on = "pri*";
        level = "append";
      }
    ];
  };
}
