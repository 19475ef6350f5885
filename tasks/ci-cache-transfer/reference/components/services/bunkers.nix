{
  description = "Orders fuel. It talks to single sign-on and the search index.";
  language = "java";
  dependsOn = [ "bosun" ];
  libraries = [ "rocksdb" ];
  vendored = [
    "maven-core"
    "maven-flink"
    "maven-office"
  ];

  suites.integration = {
    peers = [ "anomalies" ];
    inputs = [
      "keycloak"
      "opensearch"
    ];
  };
}
