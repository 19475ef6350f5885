{
  description = "Our own staff's screens.";
  language = "node";
  dependsOn = [ "rigging" ];
  tools = [ "sass" ];
  vendored = [
    "npm-charts"
    "npm-core"
  ];

  suites.browser = {
    peers = [ "geofence" ];
    inputs = [ "elasticmq" ];
  };
}
