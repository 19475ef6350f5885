{
  description = "Ticket machine at an unstaffed halt";
  board = "imx8";
  peripherals = [
    "touch"
    "nfc"
    "printer"
    "qmi"
    "sound"
  ];
  screen = "portrait";
  region = "valleys";
  bundles = [
    "telemetry"
    "uplink"
    "sales"
    "payment"
    "fare-engine"
    "receipts"
    "intercom"
    "hearing-loop"
    "remote-screen"
  ];
  logMegabytes = 16;
  watchdogSeconds = 30;
  network = {
    apn = "wayside.m2m";
    mtu = 1380;
    retrySeconds = 600;
    window = {
      opens = "02:00";
      closes = "05:30";
    };
  };
}
