{
  api = 8080;
  admin = 9090;
  metrics = 9100;
}
