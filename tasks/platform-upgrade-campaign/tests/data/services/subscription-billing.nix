{ site, ... }:
{
  owner = "payments";
  database.enable = true;
  needs = [
    "ledger"
    "payouts"
  ];
  env.GRACE_DAYS = site.retentionDays;
}
