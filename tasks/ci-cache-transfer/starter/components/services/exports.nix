{
  description = "Packs customers' data for download. It talks to ClickHouse and a work queue.";
  language = "go";
  dependsOn = [ "blobs" ];
  libraries = [ "vips" ];
  tools = [ "openapi-generator" ];
  vendored = [
    "go-modules-cloud"
    "go-modules-core"
  ];
  runtime = [ "bash-interactive" ];
  extraSources = [ "proto" ];

  suites.integration = {
    peers = [ "geofence" ];
    inputs = [
      "clickhouse"
      "localstack"
    ];
    sources = [ "fixtures" ];
  };
}
