{
  description = "Serves freight forwarders. It talks to PostGIS and ClickHouse.";
  language = "node";
  dependsOn = [ "api-client" ];
  tools = [ "imagemagick" ];
  vendored = [
    "npm-core"
    "npm-maps"
    "npm-react"
  ];
  checkInputs = [ "ffmpeg-headless" ];

  suites.integration = {
    peers = [ "bookings" ];
    inputs = [
      "clickhouse"
      "postgis"
    ];
  };
}
