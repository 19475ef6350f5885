{
  database = {
    host = "db.staging.example";
    passwordFile = ./secrets/db-password;
  };

  services.api.enable = true;
  services.worker.enable = true;

  units.api.settings = {
    port = 8080;
    staticFiles = ./static;
    mail.token._secret = "/run/keys/mail-token";
  };
  units.worker.environment.QUEUES = "mail invoices";
}
