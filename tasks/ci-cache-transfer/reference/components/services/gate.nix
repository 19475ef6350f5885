{
  description = "Lets lorries into terminals. It talks to object storage and a Kafka broker.";
  language = "go";
  dependsOn = [ "tenancy" ];
  libraries = [ "rdkafka" ];
  tools = [ "openapi-generator" ];
  vendored = [
    "go-modules-core"
    "go-modules-db"
    "go-modules-kube"
  ];
  extraSources = [ "proto" ];
  checkInputs = [ "ffmpeg-headless" ];

  suites.integration = {
    inputs = [
      "kafka"
      "minio"
    ];
    sources = [ "fixtures" ];
  };
}
