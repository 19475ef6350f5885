{
  description = "Tells which customer a request belongs to.";
  language = "go";
  dependsOn = [ "deck" ];
  tools = [ "protoc" ];
  vendored = [
    "go-modules-core"
    "go-modules-kube"
  ];
  extraSources = [ "proto" ];
  docInputs = [ "graphviz" ];
}
