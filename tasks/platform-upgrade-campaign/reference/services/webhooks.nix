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
  run.flags.backoff = "60,300,1800";
  database = {
    enable = true;
    pool = 8 * site.scale;
  };
  replicas = site.scale;
}
