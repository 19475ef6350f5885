{
  plat,
  profiles,
  site,
  ...
}:
{
  imports = [
    profiles.web
    ../common/egress.nix
    profiles.tls
  ];

  owner = "logistics";
  database.enable = true;
  http.routes."/labels" = {
    timeout = plat.minutes 2;
  };
  tls = {
    days = 45;
    names = [ "labels.${site.domain}" ];
  };
}
