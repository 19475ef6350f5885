{
  description = "Files declarations. It talks to the search index and PostGIS.";
  language = "java";
  dependsOn = [ "edifact" ];
  libraries = [ "rocksdb" ];
  vendored = [
    "maven-core"
    "maven-flink"
    "maven-spring"
  ];
  runtime = [ "imagemagick" ];
  extraSources = [ "handbook" ];

  suites.integration = {
    peers = [
      "anomalies"
      "bunkers"
    ];
    inputs = [
      "keycloak"
      "mailpit"
      "opensearch"
      "postgis"
    ];
    sources = [ "fixtures" ];
  };

  suites.vm = {
    peers = [
      "ice"
      "tides"
    ];
    inputs = [
      "mailpit"
      "nginx"
      "postgres-jit"
    ];
    sources = [ "fixtures" ];
  };
}
