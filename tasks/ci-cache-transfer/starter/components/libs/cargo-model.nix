{
  description = "Containers, parcels and their states.";
  language = "rust";
  dependsOn = [ "hull" ];
  libraries = [
    "openssl"
    "sqlite"
  ];
  tools = [ "wasm-pack" ];
  vendored = [
    "crates-core"
    "crates-crypto"
  ];
  checkInputs = [
    "ais-replay"
    "weather-grib"
  ];
  docInputs = [ "texlive-full" ];
}
