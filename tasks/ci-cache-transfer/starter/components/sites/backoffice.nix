{
  description = "Our own staff's screens.";
  language = "node";
  dependsOn = [ "rigging" ];
  libraries = [ "vips" ];
  tools = [
    "openapi-generator"
    "sass"
  ];
  vendored = [
    "npm-charts"
    "npm-core"
    "npm-react"
  ];
  runtime = [ "perl" ];
  extraSources = [ "services" ];
  checkInputs = [ "postgres-15" ];

  suites.browser = {
    peers = [ "geofence" ];
    inputs = [
      "clickhouse"
      "localstack"
    ];
  };
}
