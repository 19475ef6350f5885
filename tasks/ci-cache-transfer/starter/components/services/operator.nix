{
  description = "Runs our clusters. It talks to PostgreSQL 16.";
  language = "go";
  dependsOn = [ "deck" ];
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
  runtime = [ "imagemagick" ];
  extraSources = [ "proto" ];
  checkInputs = [
    "postgis"
    "tzdata"
  ];

  suites.integration = {
    peers = [ "gate" ];
    inputs = [
      "localstack"
      "postgres-16"
    ];
    sources = [ "fixtures" ];
  };

  suites.vm = {
    peers = [ "attachments" ];
    inputs = [
      "clickhouse"
      "mailpit"
    ];
    sources = [ "fixtures" ];
  };
}
