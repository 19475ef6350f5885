{
  description = "Sends mail and text messages. It talks to Redis.";
  language = "go";
  dependsOn = [ "queues" ];
  tools = [
    "openapi-generator"
    "protoc"
  ];
  vendored = [
    "go-modules-cloud"
    "go-modules-core"
    "go-modules-db"
    "go-modules-kube"
  ];
  runtime = [
    "locales-all"
    "postgres-15"
  ];
  extraSources = [ "proto" ];
  checkInputs = [
    "ais-replay"
    "postgis"
  ];
  docInputs = [ "fonts-all" ];

  suites.integration = {
    peers = [
      "gateway"
      "sonar"
    ];
    inputs = [ "redis" ];
    sources = [ "fixtures" ];
  };
}
