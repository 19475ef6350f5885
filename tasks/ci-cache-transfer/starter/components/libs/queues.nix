{
  description = "Retries and dead letters. It talks to PostgreSQL.";
  language = "go";
  dependsOn = [ "deck" ];
  libraries = [ "rdkafka" ];
  tools = [
    "buf"
    "openapi-generator"
  ];
  vendored = [
    "go-modules-core"
    "go-modules-kube"
  ];
  runtime = [ "ffmpeg-full" ];
  extraSources = [ "proto" ];
  docInputs = [ "graphviz" ];

  suites.integration = {
    inputs = [ "postgres-jit" ];
    sources = [ "fixtures" ];
  };
}
