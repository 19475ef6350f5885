{
  description = "Charges for late containers. It talks to a Kafka broker.";
  language = "rust";
  dependsOn = [
    "cargo-model"
    "ledger-core"
  ];
  tools = [ "cmake" ];
  vendored = [
    "crates-core"
    "crates-crypto"
    "crates-web"
  ];
  checkInputs = [ "postgis" ];

  suites.integration = {
    inputs = [ "kafka" ];
  };
}
