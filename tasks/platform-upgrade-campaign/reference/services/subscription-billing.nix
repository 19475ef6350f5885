{ site, ... }:
{
  owner = "payments";
  database.enable = true;
  database.name = "subscription_billing";
  run.user = "subscription-billing";
  needs = [
    "ledger"
    "payouts"
  ];
  env.GRACE_DAYS = site.retentionDays;
}
