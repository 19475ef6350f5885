{
  description = "Runs our clusters. It talks to PostgreSQL 16.";
  language = "go";
  dependsOn = [ "deck" ];
  libraries = [ "rdkafka" ];
  tools = [ "buf" ];
  vendored = [
    "go-modules-core"
    "go-modules-db"
  ];
  extraSources = [ "proto" ];

  suites.integration = {
    peers = [ "gate" ];
    inputs = [ "postgres-16" ];
    sources = [ "fixtures" ];
  };

  suites.vm = {
    peers = [ "attachments" ];
    inputs = [ "clickhouse" ];
  };
  imageSources = [ "release" ];
}
