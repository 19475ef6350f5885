{
  owner = "payments";
  database = {
    enable = true;
    readOnly = true;
    name = "ledger";
  };
  jobs.report = {
    command = [
      "chargebacks"
      "report"
    ];
    weekday = 1;
  };
}
