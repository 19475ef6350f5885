{
  description = "Notices ships that enter an area. It talks to ClickHouse.";
  language = "rust";
  dependsOn = [ "wire" ];
  libraries = [ "arrow" ];
  tools = [ "rust-wasm" ];
  vendored = [
    "crates-core"
    "crates-data"
  ];

  suites.integration = {
    inputs = [ "clickhouse" ];
  };
}
