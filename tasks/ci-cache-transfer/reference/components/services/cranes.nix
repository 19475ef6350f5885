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
  checkInputs = [ "locales-eu" ];

  suites.integration = {
    inputs = [ "clickhouse" ];
  };
}
