{
  description = "Schedules lifts. It talks to ClickHouse.";
  language = "go";
  dependsOn = [ "queues" ];
  libraries = [ "rdkafka" ];
  tools = [ "sqlc" ];
  vendored = [
    "go-modules-cloud"
    "go-modules-core"
  ];
  extraSources = [ "fixtures" ];
  checkInputs = [
    "ais-replay"
    "locales-all"
  ];

  suites.integration = {
    inputs = [
      "clickhouse"
      "postgres-16"
    ];
  };
}
