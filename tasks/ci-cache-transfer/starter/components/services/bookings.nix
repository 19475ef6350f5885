{
  description = "Reserves room on a sailing. It talks to a work queue.";
  language = "rust";
  dependsOn = [
    "cargo-model"
    "wire"
  ];
  libraries = [
    "arrow"
    "rdkafka"
  ];
  tools = [
    "protoc"
    "wasm-pack"
  ];
  vendored = [
    "crates-core"
    "crates-crypto"
    "crates-web"
  ];
  runtime = [ "gdb" ];
  extraSources = [ "config" ];
  checkInputs = [
    "charts-world"
    "weather-grib"
  ];

  suites.integration = {
    peers = [ "search" ];
    inputs = [
      "clickhouse"
      "localstack"
    ];
    sources = [ "fixtures" ];
  };
}
