{
  description = "Camera recorder at a station";
  board = "orin";
  peripherals = [
    "camera"
    "qmi"
  ];
  region = "border";
  bundles = [
    "telemetry"
    "uplink"
    "intrusion"
    "recorder"
    "counting"
    "lift-monitor"
  ];
  logMegabytes = 64;
  watchdogSeconds = 30;
  network = {
    apn = "wayside.m2m";
    mtu = 1280;
    retrySeconds = 120;
    window = {
      opens = "02:00";
      closes = "05:30";
    };
  };
}
