{
  description = "Finds shipments by any reference. It talks to ClickHouse.";
  language = "rust";
  dependsOn = [ "cargo-model" ];
  libraries = [ "openssl" ];
  vendored = [
    "crates-core"
    "crates-data"
  ];

  suites.integration = {
    peers = [ "port-calls" ];
    inputs = [ "clickhouse" ];
  };
}
