{
  description = "Changes database schemas. It talks to ClickHouse.";
  language = "go";
  dependsOn = [ "deck" ];
  libraries = [ "vips" ];
  tools = [
    "buf"
    "sqlc"
  ];
  vendored = [
    "go-modules-core"
    "go-modules-kube"
  ];
  extraSources = [ "proto" ];
  checkInputs = [
    "charts-world"
    "ffmpeg-full"
    "postgis"
  ];

  suites.integration = {
    peers = [
      "audit-log"
      "previews"
    ];
    inputs = [
      "clickhouse"
      "keycloak"
      "nginx"
    ];
  };

  suites.vm = {
    peers = [ "ice" ];
    inputs = [
      "mailpit"
      "opensearch"
    ];
    sources = [ "fixtures" ];
  };
}
