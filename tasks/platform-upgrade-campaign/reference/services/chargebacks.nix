{ site, ... }:
{
  owner = "payments";
  database = {
    enable = true;
    role = "reader";
    host = "ro.${site.dbHost}";
    name = "ledger";
  };
  jobs.report = {
    command = [
      "chargebacks"
      "report"
    ];
    weekday = 0;
  };
}
