{
  description = "Answers where a shipment is. It talks to ClickHouse.";
  language = "node";
  dependsOn = [ "api-client" ];
  libraries = [ "vips" ];
  tools = [
    "imagemagick"
    "gcc-14"
    "python-3.11"
  ];
  vendored = [
    "npm-core"
    "npm-maps"
  ];
  checkInputs = [ "postgres-16" ];

  suites.integration = {
    inputs = [ "clickhouse" ];
  };
}
