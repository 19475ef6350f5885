{
  description = "Exchanges schedules with ports. It talks to PostgreSQL and a Kafka broker.";
  language = "java";
  dependsOn = [ "edifact" ];
  tools = [ "thrift" ];
  vendored = [
    "maven-core"
    "maven-office"
  ];
  extraSources = [ "proto" ];
  checkInputs = [ "tide-tables" ];
  docInputs = [ "imagemagick" ];

  suites.integration = {
    peers = [ "scanner" ];
    inputs = [
      "kafka"
      "postgres-16"
    ];
  };
}
