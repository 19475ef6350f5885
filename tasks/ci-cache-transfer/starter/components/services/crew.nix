{
  description = "Rotas and certificates. It talks to PostGIS and object storage.";
  language = "go";
  dependsOn = [ "tenancy" ];
  libraries = [
    "libpq"
    "rdkafka"
  ];
  tools = [ "buf" ];
  vendored = [
    "go-modules-cloud"
    "go-modules-core"
    "go-modules-kube"
  ];
  extraSources = [
    "proto"
    "fixtures"
  ];
  checkInputs = [ "postgis" ];

  suites.integration = {
    peers = [
      "notifier"
      "tracking-api"
    ];
    inputs = [
      "minio"
      "postgis"
      "postgres-jit"
    ];
    sources = [ "fixtures" ];
  };
}
