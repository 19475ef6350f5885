{
  description = "Packs customers' data for download. It talks to ClickHouse and a work queue.";
  language = "go";
  dependsOn = [ "blobs" ];
  libraries = [ "vips" ];
  vendored = [
    "go-modules-cloud"
    "go-modules-core"
  ];

  suites.integration = {
    inputs = [
      "clickhouse"
      "elasticmq"
    ];
    sources = [ "fixtures" ];
  };
}
