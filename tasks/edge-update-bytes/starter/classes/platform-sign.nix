{
  description = "Departure board on a platform";
  board = "imx8";
  peripherals = [
    "qmi"
    "sound"
  ];
  screen = "landscape";
  region = "capital";
  bundles = [
    "telemetry"
    "uplink"
    "departures"
    "advertising"
    "speech"
    "sign-language"
    "occupancy"
    "air-quality"
  ];
  logMegabytes = 8;
  watchdogSeconds = 120;
  network = {
    apn = "wayside.m2m";
    mtu = 1280;
    retrySeconds = 600;
    window = {
      opens = "02:00";
      closes = "05:30";
    };
  };
}
