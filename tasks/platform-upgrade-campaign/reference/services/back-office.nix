{ profiles, ... }:
{
  imports = [
    ../v4.nix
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
    ];
  };
}
