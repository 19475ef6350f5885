{
  description = "Keeps customers' documents. It talks to single sign-on and Redis.";
  language = "go";
  dependsOn = [
    "blobs"
    "tenancy"
  ];
  libraries = [ "sqlite" ];
  tools = [ "buf" ];
  vendored = [
    "go-modules-cloud"
    "go-modules-core"
    "go-modules-db"
  ];
  checkInputs = [
    "locales-all"
    "tide-tables"
    "tzdata"
  ];

  suites.integration = {
    peers = [ "berths" ];
    inputs = [
      "keycloak"
      "redis"
    ];
    sources = [ "proto" ];
  };
}
