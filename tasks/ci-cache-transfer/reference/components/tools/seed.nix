{
  description = "Fills a database for demonstrations.";
  language = "go";
  dependsOn = [ "tenancy" ];
  libraries = [ "libpq" ];
  tools = [
    "openapi-generator"
    "git-minimal"
  ];
  vendored = [
    "go-modules-core"
    "go-modules-db"
    "go-modules-kube"
  ];
  extraSources = [ "proto" ];
}
