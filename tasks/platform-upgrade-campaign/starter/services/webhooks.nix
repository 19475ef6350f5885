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
  ];

  owner = "messaging";
  run.flags.backoff = map plat.minutes [
    1
    5
    30
  ];
  database = {
    enable = true;
    pool = 8;
  };
  replicas = site.scale;
}
