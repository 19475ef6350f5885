{
  description = "Books pilots and tugs. It talks to Redis and PostgreSQL.";
  language = "go";
  dependsOn = [ "tenancy" ];
  libraries = [
    "rdkafka"
    "vips"
  ];
  tools = [ "buf" ];
  vendored = [
    "go-modules-cloud"
    "go-modules-core"
    "go-modules-db"
    "go-modules-kube"
  ];
  extraSources = [
    "proto"
    "deploy"
  ];
  checkInputs = [ "charts-baltic" ];

  suites.integration = {
    inputs = [
      "postgis"
      "postgres-15"
      "redis"
    ];
    sources = [ "fixtures" ];
  };
}
