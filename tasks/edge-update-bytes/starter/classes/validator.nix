{
  description = "Validator on a bus";
  board = "imx8";
  peripherals = [
    "nfc"
    "scanner"
    "qmi"
  ];
  region = "coast";
  bundles = [
    "telemetry"
    "uplink"
    "card-reader"
    "fare-engine"
    "barcode"
  ];
  logMegabytes = 8;
  watchdogSeconds = 30;
  network = {
    apn = "wayside.m2m";
    mtu = 1280;
    retrySeconds = 120;
    window = {
      opens = "01:00";
      closes = "05:30";
    };
  };
}
