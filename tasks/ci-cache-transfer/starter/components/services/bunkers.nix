{
  description = "Orders fuel. It talks to single sign-on and the search index.";
  language = "java";
  dependsOn = [ "bosun" ];
  libraries = [ "rocksdb" ];
  tools = [ "protoc" ];
  vendored = [
    "maven-core"
    "maven-flink"
    "maven-office"
    "maven-spring"
  ];
  runtime = [ "ffmpeg-full" ];
  extraSources = [ "handbook" ];

  suites.integration = {
    peers = [
      "anomalies"
      "operator"
    ];
    inputs = [
      "keycloak"
      "opensearch"
    ];
    sources = [ "fixtures" ];
  };
}
