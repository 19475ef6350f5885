{
  description = "Exchanges schedules with ports. It talks to PostgreSQL and a Kafka broker.";
  language = "java";
  dependsOn = [ "edifact" ];
  tools = [
    "protoc"
    "thrift"
  ];
  vendored = [
    "maven-core"
    "maven-office"
  ];
  runtime = [ "bash-interactive" ];
  extraSources = [
    "proto"
    "deploy"
  ];
  checkInputs = [ "tide-tables" ];
  docInputs = [ "imagemagick" ];

  suites.integration = {
    peers = [ "scanner" ];
    inputs = [
      "kafka"
      "postgres-16"
    ];
    sources = [ "deploy" ];
  };
}
