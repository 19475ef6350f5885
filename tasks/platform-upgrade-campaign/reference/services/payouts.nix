{ plat, ... }:
import ../with-v4.nix {
  owner = "payments";
  secrets = [
    "bank-key"
  ];
  sharedSecrets = [
    "smtp"
  ];
  env.BANK_KEY = plat.secretPath "bank-key";
  jobs.settle = {
    command = [
      "payouts"
      "settle"
    ];
    hour = 17;
    overlap = "queue";
  };
}
