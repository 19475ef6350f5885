{
  plat,
  profiles,
  site,
  ...
}:
{
  imports = [ profiles.worker ];

  owner = "payments";
  env.DRY_RUN = !plat.production;
  env.SENDER = "billing@${site.domain}";
  log.level = "warning";
}
