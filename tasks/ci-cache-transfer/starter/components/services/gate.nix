{
  description = "Lets lorries into terminals. It talks to object storage and a Kafka broker.";
  language = "go";
  dependsOn = [ "tenancy" ];
  libraries = [ "rdkafka" ];
  tools = [
    "buf"
    "openapi-generator"
  ];
  vendored = [
    "go-modules-core"
    "go-modules-db"
    "go-modules-kube"
  ];
  extraSources = [
    "proto"
    "deploy"
  ];
  checkInputs = [
    "charts-world"
    "ffmpeg-full"
    "postgres-16"
  ];

  suites.integration = {
    peers = [ "customs" ];
    inputs = [
      "kafka"
      "minio"
      "postgis"
    ];
    sources = [ "fixtures" ];
  };
}
