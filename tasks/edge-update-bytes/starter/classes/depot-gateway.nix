{
  description = "Depot server";
  board = "atom";
  peripherals = [
    "iwlwifi"
    "can"
    "qmi"
  ];
  region = "valleys";
  bundles = [
    "telemetry"
    "uplink"
    "depot-cache"
    "charging"
    "washer"
  ];
  logMegabytes = 16;
  watchdogSeconds = 30;
  network = {
    apn = "wayside.m2m";
    mtu = 1280;
    retrySeconds = 30;
    window = {
      opens = "02:00";
      closes = "04:30";
    };
  };
}
