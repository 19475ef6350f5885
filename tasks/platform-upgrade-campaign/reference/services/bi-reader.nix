{ profiles, ... }:
{
  imports = [ profiles.grants ];

  owner = "data";
  grants = {
    tables = [
      "sales.orders"
      "sales.cards"
      "sales_tmp"
      "hr.people"
    ];
    rules = [
      { on = "sales.orders"; }
    ];
  };
}
