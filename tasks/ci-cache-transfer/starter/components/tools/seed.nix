{
  description = "Fills a database for demonstrations.";
  language = "go";
  dependsOn = [ "tenancy" ];
  libraries = [ "libpq" ];
  tools = [ "openapi-generator" ];
  vendored = [
    "go-modules-core"
    "go-modules-db"
    "go-modules-kube"
  ];
  runtime = [ "git-full" ];
  extraSources = [ "proto" ];
  checkInputs = [
    "charts-world"
    "postgres-jit"
  ];
}
