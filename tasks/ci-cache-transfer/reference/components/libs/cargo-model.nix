{
  description = "Containers, parcels and their states.";
  language = "rust";
  dependsOn = [ "hull" ];
  libraries = [ "openssl" ];
  tools = [ "wasm-pack" ];
  vendored = [
    "crates-core"
    "crates-crypto"
  ];
  docInputs = [ "texlive-medium" ];
}
