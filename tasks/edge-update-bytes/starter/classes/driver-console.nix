{
  description = "Driver's console";
  board = "imx8";
  peripherals = [
    "touch"
    "can"
    "gnss"
    "qmi"
    "ath11k"
    "sound"
  ];
  screen = "landscape";
  region = "coast";
  alsoServes = [ "border" ];
  bundles = [
    "telemetry"
    "uplink"
    "navigation"
    "duties"
    "vehicle-bus"
    "announcer"
    "eco-driving"
    "signal-priority"
  ];
  logMegabytes = 64;
  watchdogSeconds = 60;
  network = {
    apn = "wayside.m2m";
    mtu = 1280;
    retrySeconds = 120;
    window = {
      opens = "01:00";
      closes = "04:30";
    };
  };
}
