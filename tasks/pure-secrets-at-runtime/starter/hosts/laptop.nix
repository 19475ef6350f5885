{
  database.password = "let me in";
  services.api.enable = true;
  services.worker.enable = true;
}
