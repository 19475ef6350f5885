{
  description = "Limits customers' requests. It talks to ClickHouse.";
  language = "rust";
  dependsOn = [ "hull" ];
  libraries = [ "proj" ];
  tools = [
    "flatc"
    "clang-18"
  ];
  vendored = [
    "crates-core"
    "crates-crypto"
    "crates-web"
  ];
  extraSources = [ "proto" ];
  checkInputs = [ "charts-world" ];

  suites.integration = {
    peers = [ "port-calls" ];
    inputs = [ "clickhouse" ];
  };
}
