{ site, ... }:
import ../with-v4.nix {
  owner = "payments";
  database.enable = true;
  needs = [
    "ledger"
    "payouts"
  ];
  env.GRACE_DAYS = site.retentionDays;
}
