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
        on = "users|addresses";
        level = "write";
      }
      { on = "audit"; }
    ];
  };
}
