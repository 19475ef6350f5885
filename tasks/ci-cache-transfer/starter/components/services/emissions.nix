{
  description = "Adds up fuel and carbon. It talks to PostgreSQL.";
  language = "java";
  dependsOn = [ "bosun" ];
  libraries = [ "rocksdb" ];
  tools = [
    "protoc"
    "thrift"
  ];
  vendored = [
    "maven-core"
    "maven-flink"
    "maven-office"
  ];
  extraSources = [ "handbook" ];
  docInputs = [
    "fonts-all"
    "texlive-medium"
  ];

  suites.integration = {
    peers = [
      "bunkers"
      "port-calls"
    ];
    inputs = [ "postgres-16" ];
    sources = [ "fixtures" ];
  };
}
