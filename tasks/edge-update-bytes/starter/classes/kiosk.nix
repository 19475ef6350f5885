{
  description = "Information kiosk";
  board = "atom";
  peripherals = [
    "touch"
    "qmi"
    "sound"
  ];
  screen = "portrait";
  region = "capital";
  bundles = [
    "telemetry"
    "uplink"
    "planner"
    "advertising"
    "status-page"
    "intercom"
    "lost-property"
  ];
  logMegabytes = 8;
  watchdogSeconds = 30;
  network = {
    apn = "wayside.m2m";
    mtu = 1420;
    retrySeconds = 30;
    window = {
      opens = "01:00";
      closes = "05:30";
    };
  };
}
