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
  checkInputs = [
    "ffmpeg-full"
    "postgis"
  ];

  suites.integration = {
    peers = [ "rail" ];
    inputs = [
      "localstack"
      "postgres-jit"
      "redis"
    ];
    sources = [ "fixtures" ];
  };
}
