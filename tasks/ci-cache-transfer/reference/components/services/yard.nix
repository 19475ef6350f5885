{
  description = "Knows where each container stands. It talks to single sign-on.";
  language = "go";
  dependsOn = [ "tenancy" ];
  libraries = [ "sqlite" ];
  vendored = [
    "go-modules-cloud"
    "go-modules-core"
    "go-modules-kube"
  ];

  suites.integration = {
    peers = [ "duties" ];
    inputs = [ "keycloak" ];
    sources = [ "fixtures" ];
  };

  suites.vm = {
    peers = [ "webhooks" ];
    inputs = [ "redis" ];
  };
}
