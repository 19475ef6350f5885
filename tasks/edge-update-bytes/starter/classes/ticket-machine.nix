{
  description = "Ticket machine";
  board = "atom";
  peripherals = [
    "touch"
    "nfc"
    "printer"
    "coins"
    "qmi"
    "sound"
  ];
  screen = "portrait";
  region = "capital";
  alsoServes = [ "coast" ];
  bundles = [
    "telemetry"
    "uplink"
    "sales"
    "payment"
    "card-reader"
    "fare-engine"
    "receipts"
    "cash"
    "speech"
    "tamper"
    "remote-screen"
  ];
  logMegabytes = 16;
  watchdogSeconds = 60;
  network = {
    apn = "wayside.m2m";
    mtu = 1280;
    retrySeconds = 600;
    window = {
      opens = "01:00";
      closes = "05:30";
    };
  };
}
