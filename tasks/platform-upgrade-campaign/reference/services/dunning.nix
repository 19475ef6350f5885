{
  plat,
  profiles,
  site,
  ...
}:
{
  imports = [ profiles.worker ];

  owner = "payments";
  env.DRY_RUN = if plat.production then 0 else 1;
  env.SENDER = "billing@${site.domain}";
  log.level = "warn";
}
