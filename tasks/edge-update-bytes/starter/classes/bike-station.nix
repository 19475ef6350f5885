{
  description = "Bicycle hire station";
  board = "imx8";
  peripherals = [
    "nfc"
    "can"
    "qmi"
  ];
  region = "coast";
  bundles = [
    "telemetry"
    "uplink"
    "bike-dock"
    "card-reader"
    "tamper"
  ];
  logMegabytes = 16;
  watchdogSeconds = 120;
  network = {
    apn = "wayside.m2m";
    mtu = 1380;
    retrySeconds = 120;
    window = {
      opens = "02:00";
      closes = "04:30";
    };
  };
}
