{
  description = "Compares accounts with the bank's.";
  language = "rust";
  dependsOn = [ "ledger-core" ];
  tools = [ "cmake" ];
  vendored = [
    "crates-core"
    "crates-crypto"
    "crates-data"
  ];
  runtime = [ "perl" ];
  checkInputs = [
    "ais-replay"
    "locales-all"
  ];
}
