{
  description = "Files declarations. It talks to the search index and PostGIS.";
  language = "java";
  dependsOn = [ "edifact" ];
  libraries = [ "rocksdb" ];
  vendored = [
    "maven-core"
    "maven-flink"
  ];

  suites.integration = {
    peers = [ "bunkers" ];
    inputs = [
      "opensearch"
      "postgis"
    ];
    sources = [ "fixtures" ];
  };

  suites.vm = {
    peers = [ "ice" ];
    inputs = [ "mailpit" ];
  };
}
