{ profiles, ... }:
{
  imports = [ profiles.grants ];

  owner = "data";
  grants = {
    tables = [
      "users"
      "addresses"
      "audit"
    ];
    rules = [
      {
        on = "*";
        level = "all";
      }
      { on = "audit"; }
    ];
  };
}
