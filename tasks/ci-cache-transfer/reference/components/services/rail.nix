{
  description = "Books onward trains. It talks to object storage and a work queue.";
  language = "java";
  dependsOn = [ "edifact" ];
  tools = [ "protoc" ];
  vendored = [
    "maven-core"
    "maven-flink"
    "maven-office"
  ];
  extraSources = [ "proto" ];

  suites.integration = {
    peers = [ "weather" ];
    inputs = [
      "minio"
      "elasticmq"
    ];
  };
}
