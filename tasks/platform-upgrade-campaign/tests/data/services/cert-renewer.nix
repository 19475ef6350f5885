{ site, ... }:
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
    below = 14;
    page = true;
  };
}
