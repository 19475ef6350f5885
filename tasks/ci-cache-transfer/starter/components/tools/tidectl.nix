{
  description = "The administrators' command line. It talks to ClickHouse.";
  language = "go";
  dependsOn = [ "deck" ];
  libraries = [
    "rdkafka"
    "vips"
  ];
  tools = [ "openapi-generator" ];
  vendored = [
    "go-modules-cloud"
    "go-modules-core"
    "go-modules-kube"
  ];
  runtime = [ "imagemagick" ];
  extraSources = [ "services" ];
  checkInputs = [ "postgres-jit" ];
  docInputs = [
    "graphviz"
    "plantuml"
  ];

  suites.integration = {
    peers = [ "ledger" ];
    inputs = [ "clickhouse" ];
  };
}
