{
  description = "Books pilots and tugs. It talks to Redis and PostgreSQL.";
  language = "go";
  dependsOn = [ "tenancy" ];
  libraries = [ "rdkafka" ];
  tools = [
    "buf"
    "gcc-14"
  ];
  vendored = [
    "go-modules-cloud"
    "go-modules-core"
    "go-modules-kube"
  ];
  extraSources = [ "proto" ];
  checkInputs = [ "charts-baltic" ];

  suites.integration = {
    inputs = [
      "postgres-16"
      "redis"
    ];
    sources = [ "fixtures" ];
  };
}
