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
  checkInputs = [
    "ffmpeg-full"
    "postgres-16"
    "redis"
  ];

  suites.integration = {
    peers = [
      "bookings"
      "sanctions"
    ];
    inputs = [
      "clickhouse"
      "postgis"
    ];
    sources = [ "proto" ];
  };
}
