{
  description = "Reserves room on a sailing. It talks to a work queue.";
  language = "rust";
  dependsOn = [
    "cargo-model"
    "wire"
  ];
  libraries = [ "rdkafka" ];
  tools = [ "wasm-pack" ];
  vendored = [
    "crates-core"
    "crates-crypto"
    "crates-web"
  ];
  checkInputs = [ "charts-baltic" ];

  suites.integration = {
    inputs = [ "elasticmq" ];
    sources = [ "fixtures" ];
  };
}
