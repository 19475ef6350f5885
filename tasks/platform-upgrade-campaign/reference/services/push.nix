{
  profiles,
  site,
  plat,
  ...
}:
{
  imports = [
    profiles.worker
    ../common/egress.nix
  ];

  owner = "messaging";
  secrets = [
    "apns"
    "fcm"
  ];
  replicas = site.scale;
  alerts.failures = {
    metric = "push_errors";
    threshold = 51;
    notify = plat.byTier "pager" "ticket";
  };
}
