{
  description = "Books quay space. It talks to single sign-on and a reverse proxy.";
  language = "go";
  dependsOn = [ "tenancy" ];
  libraries = [ "vips" ];
  tools = [
    "openapi-generator"
    "protoc"
  ];
  vendored = [
    "go-modules-core"
    "go-modules-db"
  ];
  runtime = [ "postgres-15" ];
  extraSources = [ "proto" ];
  checkInputs = [
    "postgres-15"
    "tide-tables"
  ];

  suites.integration = {
    peers = [ "anomalies" ];
    inputs = [
      "keycloak"
      "nginx"
    ];
    sources = [ "proto" ];
  };
}
