{
  lib,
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
  env.DRY_RUN = if plat.production then 0 else 1;
  env.SENDER = "billing@${site.domain}";
  log.level = "warn";
  topics.declared.reminders = { };
  topics.declared."reminders.dead" = lib.mkIf plat.production {
    perZone = false;
    retention = "14d";
  };
}
