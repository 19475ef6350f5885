{ plat, profiles, ... }:
{
  imports = [
    profiles.web
    ../common/egress.nix
  ];

  owner = "logistics";
  database.enable = true;
  http.routes."/labels" = {
    timeout = plat.minutes 2;
  };
}
