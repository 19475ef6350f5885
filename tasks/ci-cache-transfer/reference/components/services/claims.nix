{
  description = "Handles damage claims. It talks to PostgreSQL 16.";
  language = "java";
  dependsOn = [ "bosun" ];
  tools = [ "openapi-generator" ];
  vendored = [
    "maven-core"
    "maven-flink"
    "maven-office"
  ];
  extraSources = [ "proto" ];

  suites.integration = {
    peers = [ "rail" ];
    inputs = [ "postgres-16" ];
    sources = [ "fixtures" ];
  };
}
