{
  description = "Fare gate";
  board = "imx8";
  peripherals = [
    "nfc"
    "scanner"
    "can"
    "qmi"
  ];
  region = "capital";
  bundles = [
    "telemetry"
    "uplink"
    "card-reader"
    "payment"
    "fare-engine"
    "barcode"
    "gate-control"
    "tamper"
  ];
  logMegabytes = 16;
  watchdogSeconds = 120;
  network = {
    apn = "wayside.m2m";
    mtu = 1420;
    retrySeconds = 600;
    window = {
      opens = "02:00";
      closes = "05:30";
    };
  };
}
