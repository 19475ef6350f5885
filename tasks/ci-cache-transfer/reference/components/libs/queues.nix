{
  description = "Retries and dead letters. It talks to PostgreSQL.";
  language = "go";
  dependsOn = [ "deck" ];
  libraries = [ "rdkafka" ];
  tools = [ "buf" ];
  vendored = [
    "go-modules-core"
    "go-modules-kube"
  ];
  extraSources = [ "proto" ];
  docInputs = [ "graphviz" ];

  suites.integration = {
    inputs = [ "postgres-16" ];
    sources = [ "fixtures" ];
  };
}
