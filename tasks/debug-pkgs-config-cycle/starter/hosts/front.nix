{
  platform = "vm";
  profiles = [ "web" ];
}
