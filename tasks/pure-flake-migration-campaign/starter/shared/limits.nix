{
  memory = 512;
  workers = 2;
  regions = [ "local" ];
}
