{
  description = "Keeps customers' documents. It talks to single sign-on and Redis.";
  language = "go";
  dependsOn = [
    "blobs"
    "tenancy"
  ];
  libraries = [ "sqlite" ];
  vendored = [
    "go-modules-cloud"
    "go-modules-core"
    "go-modules-db"
  ];

  suites.integration = {
    inputs = [
      "keycloak"
      "redis"
    ];
  };
}
