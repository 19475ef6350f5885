{
  description = "Computer in a tram's saloon";
  board = "imx8";
  peripherals = [
    "camera"
    "can"
    "gnss"
    "qmi"
    "sound"
  ];
  screen = "strip";
  region = "capital";
  bundles = [
    "telemetry"
    "uplink"
    "departures"
    "advertising"
    "announcer"
    "counting"
    "vehicle-bus"
    "passenger-wifi"
    "hearing-loop"
  ];
  logMegabytes = 16;
  watchdogSeconds = 30;
  network = {
    apn = "wayside.m2m";
    mtu = 1380;
    retrySeconds = 600;
    window = {
      opens = "01:00";
      closes = "04:30";
    };
  };
}
