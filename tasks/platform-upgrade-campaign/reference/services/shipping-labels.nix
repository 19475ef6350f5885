{ plat, profiles, ... }:
{
  imports = [
    profiles.web
    ../common/egress.nix
  ];

  owner = "logistics";
  database.enable = true;
  database.name = "shipping_labels";
  http.routes."/labels" = {
    timeout = plat.minutes 2;
    stripPrefix = true;
  };
}
