{
  description = "Charges for late containers. It talks to a Kafka broker.";
  language = "rust";
  dependsOn = [
    "cargo-model"
    "ledger-core"
  ];
  tools = [
    "cmake"
    "wasm-pack"
  ];
  vendored = [
    "crates-core"
    "crates-crypto"
    "crates-data"
    "crates-web"
  ];
  extraSources = [ "fixtures" ];
  checkInputs = [ "postgis" ];

  suites.integration = {
    peers = [ "partner-api" ];
    inputs = [ "kafka" ];
    sources = [ "proto" ];
  };
}
