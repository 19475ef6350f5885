{
  description = "Runs our clusters. It talks to PostgreSQL 16.";
  language = "go";
  dependsOn = [ "deck" ];
  libraries = [ "rdkafka" ];
  tools = [
    "buf"
    "gcc-14"
  ];
  vendored = [
    "go-modules-core"
    "go-modules-db"
  ];
  extraSources = [ "proto" ];
  checkInputs = [ "tzdata" ];

  suites.integration = {
    peers = [ "gate" ];
    inputs = [ "postgres-16" ];
    sources = [ "fixtures" ];
  };

  suites.vm = {
    peers = [ "attachments" ];
    inputs = [ "clickhouse" ];
  };
}
