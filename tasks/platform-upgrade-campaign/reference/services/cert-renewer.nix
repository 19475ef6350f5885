{
  lib,
  plat,
  site,
  ...
}:
{
  imports = [ ../common/egress.nix ];

  owner = "infrastructure";
  jobs.renew = {
    command = [
      "renew"
      "*.${site.domain}"
    ];
  };
  alerts.expiry = {
    metric = "cert_days_left";
    threshold = 13;
    direction = "falling";
    notify = lib.mkIf plat.production "pager";
  };
}
