{
  plat,
  profiles,
  site,
  ...
}:
{
  imports = [ profiles.worker ];

  owner = "data";
  run.command = "exports watch ${site.name}";
  secrets = [ "shared/object-store" ];
  env.CREDENTIALS = plat.secretPath "shared/object-store";
}
