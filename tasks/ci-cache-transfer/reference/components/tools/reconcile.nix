{
  description = "Compares accounts with the bank's.";
  language = "rust";
  dependsOn = [ "ledger-core" ];
  tools = [
    "cmake"
    "git-minimal"
  ];
  vendored = [
    "crates-core"
    "crates-crypto"
    "crates-data"
  ];
}
