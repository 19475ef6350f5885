{
  description = "Plays recorded traffic back.";
  language = "rust";
  dependsOn = [ "wire" ];
  libraries = [ "openssl" ];
  tools = [
    "protoc"
    "wasm-pack"
  ];
  vendored = [
    "crates-core"
    "crates-crypto"
    "crates-data"
    "crates-web"
  ];
  extraSources = [ "handbook" ];
  checkInputs = [ "postgis" ];
}
