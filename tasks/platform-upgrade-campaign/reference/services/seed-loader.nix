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
        on = ".*";
        level = if plat.production then "read" else "write";
      }
      {
        on = "pri.*";
        level = "append";
        except = [
          "update"
          "delete"
        ];
      }
    ];
  };
}
