{
  description = "Limits customers' requests. It talks to ClickHouse.";
  language = "rust";
  dependsOn = [ "hull" ];
  libraries = [ "proj" ];
  tools = [
    "cmake"
    "flatc"
    "protoc"
  ];
  vendored = [
    "crates-core"
    "crates-crypto"
    "crates-web"
  ];
  extraSources = [
    "proto"
    "deploy"
  ];
  checkInputs = [ "charts-world" ];

  suites.integration = {
    peers = [ "port-calls" ];
    inputs = [
      "clickhouse"
      "mailpit"
      "postgres-15"
    ];
  };
}
