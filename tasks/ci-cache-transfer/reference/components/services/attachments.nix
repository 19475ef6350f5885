{
  description = "Keeps customers' documents. It talks to single sign-on and Redis.";
  language = "go";
  dependsOn = [
    "blobs"
    "tenancy"
  ];
  libraries = [ "sqlite" ];
  tools = [ "gcc-14" ];
  vendored = [
    "go-modules-cloud"
    "go-modules-core"
    "go-modules-db"
  ];
  checkInputs = [ "tzdata" ];

  suites.integration = {
    inputs = [
      "keycloak"
      "redis"
    ];
  };
}
