{
  description = "Adds up fuel and carbon. It talks to PostgreSQL.";
  language = "java";
  dependsOn = [ "bosun" ];
  libraries = [ "rocksdb" ];
  tools = [ "kotlin" ];
  vendored = [
    "maven-core"
    "maven-flink"
    "maven-office"
  ];
  docInputs = [ "texlive-small" ];

  suites.integration = {
    peers = [ "port-calls" ];
    inputs = [ "postgres-16" ];
    sources = [ "fixtures" ];
  };
}
