{ profiles, ... }:
{
  imports = [
    profiles.web
    profiles.access
  ];

  owner = "identity";
  access = {
    endpoints = [
      "/orders"
      "/orders/export"
      "/users"
    ];
    rules = [
      {
        prefix = "/orders";
        groups = [ "support" ];
      }
      {
        prefix = "/orders/export";
        groups = [ "finance" ];
      }
    ];
  };
}
