{
  plat,
  profiles,
  site,
  ...
}:
{
  imports = [
    profiles.worker
    profiles.topics
  ];

  owner = "payments";
  env.DRY_RUN = !plat.production;
  env.SENDER = "billing@${site.domain}";
  log.level = "warning";
  topics.declared.reminders = {
    deadLetters = plat.production;
    partitions = 2;
  };
}
