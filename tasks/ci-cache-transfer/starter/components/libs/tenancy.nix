{
  description = "Tells which customer a request belongs to.";
  language = "go";
  dependsOn = [ "deck" ];
  tools = [
    "openapi-generator"
    "protoc"
  ];
  vendored = [
    "go-modules-core"
    "go-modules-db"
    "go-modules-kube"
  ];
  runtime = [ "postgres-15" ];
  extraSources = [ "proto" ];
  checkInputs = [
    "postgis"
    "tide-tables"
  ];
  docInputs = [
    "graphviz"
    "texlive-medium"
  ];
}
