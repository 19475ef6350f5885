{
  description = "Bus lane camera";
  board = "imx8";
  peripherals = [
    "camera"
    "qmi"
  ];
  region = "capital";
  bundles = [
    "telemetry"
    "uplink"
    "plates"
    "air-quality"
  ];
  logMegabytes = 16;
  watchdogSeconds = 60;
  network = {
    apn = "wayside.m2m";
    mtu = 1380;
    retrySeconds = 120;
    window = {
      opens = "01:00";
      closes = "05:30";
    };
  };
}
