{
  description = "Changes database schemas. It talks to ClickHouse.";
  language = "go";
  dependsOn = [ "deck" ];
  libraries = [ "vips" ];
  tools = [
    "buf"
    "git-minimal"
  ];
  vendored = [
    "go-modules-core"
    "go-modules-kube"
  ];
  extraSources = [ "proto" ];
  checkInputs = [ "charts-world" ];

  suites.integration = {
    peers = [ "previews" ];
    inputs = [ "clickhouse" ];
  };

  suites.vm = {
    peers = [ "ice" ];
    inputs = [ "mailpit" ];
  };
}
