{
  description = "Books pilots and tugs. It talks to Redis and PostgreSQL.";
  language = "go";
  dependsOn = [ "tenancy" ];
  libraries = [ "rdkafka" ];
  tools = [ "buf" ];
  vendored = [
    "go-modules-cloud"
    "go-modules-core"
    "go-modules-kube"
  ];
  extraSources = [ "proto" ];
  checkInputs = [ "charts-baltic" ];

  suites.integration = {
    inputs = [
      "redis"
      "postgres-16"
    ];
    sources = [ "fixtures" ];
  };
}
