{
  description = "Rotas and certificates. It talks to PostGIS and object storage.";
  language = "go";
  dependsOn = [ "tenancy" ];
  libraries = [ "rdkafka" ];
  tools = [ "buf" ];
  vendored = [
    "go-modules-core"
    "go-modules-kube"
  ];
  extraSources = [ "proto" ];

  suites.integration = {
    peers = [ "tracking-api" ];
    inputs = [
      "minio"
      "postgis"
    ];
    sources = [ "fixtures" ];
  };
}
