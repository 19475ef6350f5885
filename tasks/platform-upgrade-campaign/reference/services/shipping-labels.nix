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
    lifetime = 3888000000;
    renewAfter = 1900800000;
    names = [ "labels.${site.domain}" ];
  };
}
