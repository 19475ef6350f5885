{
  plat,
  profiles,
  site,
  ...
}:
{
  imports = [ profiles.worker ];

  owner = "data";
  run.command = [
    "exports"
    "watch"
    site.name
  ];
  sharedSecrets = [ "object-store" ];
  env.CREDENTIALS = "/run/secrets/shared/object-store";
}
