{ plat, ... }:
{
  owner = "payments";
  secrets = [
    "bank-key"
    "shared/smtp"
  ];
  env.BANK_KEY = plat.secretPath "bank-key";
  jobs.settle = {
    command = [
      "payouts"
      "settle"
    ];
    hour = 17;
    exclusive = true;
  };
}
