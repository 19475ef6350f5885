{
  description = "Solar sign at a bus stop";
  board = "sama5";
  peripherals = [
    "epaper"
    "nbiot"
  ];
  region = "valleys";
  alsoServes = [ "border" ];
  bundles = [
    "narrowband"
    "paper-sign"
  ];
  logMegabytes = 64;
  watchdogSeconds = 60;
  network = {
    apn = "wayside.m2m";
    mtu = 1420;
    retrySeconds = 120;
    window = {
      opens = "01:00";
      closes = "04:30";
    };
  };
}
