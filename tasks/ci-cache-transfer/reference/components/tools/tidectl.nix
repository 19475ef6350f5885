{
  description = "The administrators' command line. It talks to ClickHouse.";
  language = "go";
  dependsOn = [ "deck" ];
  libraries = [ "vips" ];
  tools = [ "git-minimal" ];
  vendored = [
    "go-modules-cloud"
    "go-modules-core"
    "go-modules-kube"
  ];
  docInputs = [ "plantuml" ];

  suites.integration = {
    inputs = [ "clickhouse" ];
  };
}
