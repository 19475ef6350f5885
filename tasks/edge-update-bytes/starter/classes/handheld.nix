{
  description = "Inspector's terminal";
  board = "imx8";
  peripherals = [
    "touch"
    "nfc"
    "scanner"
    "bluetooth"
    "qmi"
  ];
  screen = "portrait";
  region = "coast";
  alsoServes = [ "valleys" ];
  bundles = [
    "telemetry"
    "uplink"
    "inspection"
    "card-reader"
    "payment"
    "fare-engine"
    "duties"
  ];
  logMegabytes = 64;
  watchdogSeconds = 120;
  network = {
    apn = "wayside.m2m";
    mtu = 1280;
    retrySeconds = 600;
    window = {
      opens = "01:00";
      closes = "04:30";
    };
  };
}
