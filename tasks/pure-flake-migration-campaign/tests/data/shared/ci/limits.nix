{
  memory = 2048;
  workers = 8;
  regions = [
    "eu"
    "us"
  ];
}
