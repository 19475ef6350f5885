{ profiles, site, ... }:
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
    above = 50;
    page = true;
  };
}
