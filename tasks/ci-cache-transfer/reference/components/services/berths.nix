{
  description = "Books quay space. It talks to single sign-on and a reverse proxy.";
  language = "go";
  dependsOn = [ "tenancy" ];
  libraries = [ "vips" ];
  tools = [ "protoc" ];
  vendored = [
    "go-modules-core"
    "go-modules-db"
  ];
  extraSources = [ "proto" ];

  suites.integration = {
    inputs = [
      "keycloak"
      "nginx"
    ];
  };
}
