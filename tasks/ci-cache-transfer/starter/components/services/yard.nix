{
  description = "Knows where each container stands. It talks to single sign-on.";
  language = "go";
  dependsOn = [ "tenancy" ];
  libraries = [
    "libpq"
    "sqlite"
  ];
  tools = [
    "openapi-generator"
    "sqlc"
  ];
  vendored = [
    "go-modules-cloud"
    "go-modules-core"
    "go-modules-kube"
  ];
  runtime = [ "postgres-15" ];
  extraSources = [ "handbook" ];

  suites.integration = {
    peers = [
      "congestion"
      "duties"
    ];
    inputs = [ "keycloak" ];
    sources = [ "fixtures" ];
  };

  suites.vm = {
    peers = [ "webhooks" ];
    inputs = [
      "keycloak"
      "redis"
    ];
    sources = [ "proto" ];
  };
}
