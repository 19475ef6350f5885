{
  description = "Answers where a shipment is. It talks to ClickHouse.";
  language = "node";
  dependsOn = [ "api-client" ];
  libraries = [ "vips" ];
  tools = [ "imagemagick" ];
  vendored = [
    "npm-charts"
    "npm-core"
    "npm-maps"
  ];
  runtime = [ "bash-interactive" ];
  checkInputs = [
    "charts-baltic"
    "geoip"
    "postgis"
  ];

  suites.integration = {
    peers = [ "quotas" ];
    inputs = [
      "clickhouse"
      "nginx"
    ];
  };
}
